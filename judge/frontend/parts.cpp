#include "frontend/parts.hpp"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

namespace judge::frontend {
namespace {

using llvm::dyn_cast;

/// In a longer table, the plain numbers would be most of the tree and tell nothing.
constexpr unsigned longest_whole_list = 256;

std::vector<Part> instances_of(const clang::FunctionTemplateDecl& generic) {
  std::vector<Part> parts;
  for (const clang::FunctionDecl* each : generic.specializations()) {
    if (each->isTemplateInstantiation() && each->doesThisDeclarationHaveABody())
      parts.emplace_back(each);
  }
  if (parts.empty()) parts.emplace_back(generic.getTemplatedDecl());
  return parts;
}

std::vector<Part> parts_of_function(const clang::FunctionDecl& function) {
  std::vector<Part> parts(function.param_begin(), function.param_end());
  if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&function)) {
    for (const clang::CXXCtorInitializer* initialiser : constructor->inits()) {
      if (initialiser->isWritten()) parts.emplace_back(initialiser->getInit());
    }
  }
  if (function.doesThisDeclarationHaveABody()) parts.emplace_back(function.getBody());
  return parts;
}

std::vector<Part> parts_of_variable(const clang::VarDecl& variable) {
  std::vector<Part> parts;
  if (variable.hasInit() && !variable.isCXXForRangeDecl()) parts.emplace_back(variable.getInit());
  if (const auto* whole = dyn_cast<clang::DecompositionDecl>(&variable))
    parts.insert(parts.end(), whole->bindings().begin(), whole->bindings().end());
  return parts;
}

}  // namespace

std::vector<Part> parts_of(const clang::Decl& declaration) {
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration))
    return parts_of_function(*function);
  if (const auto* variable = dyn_cast<clang::VarDecl>(&declaration))
    return parts_of_variable(*variable);
  if (const auto* generic = dyn_cast<clang::FunctionTemplateDecl>(&declaration))
    return instances_of(*generic);
  std::vector<Part> parts;
  if (const auto* field = dyn_cast<clang::FieldDecl>(&declaration)) {
    if (field->getInClassInitializer() != nullptr)
      parts.emplace_back(field->getInClassInitializer());
  } else if (const auto* befriended = dyn_cast<clang::FriendDecl>(&declaration)) {
    if (befriended->getFriendDecl() != nullptr) parts.emplace_back(befriended->getFriendDecl());
  } else if (const auto* generic = dyn_cast<clang::ClassTemplateDecl>(&declaration)) {
    for (const auto* each : generic->specializations()) {
      if (!each->isExplicitSpecialization()) parts.emplace_back(each);
    }
    if (parts.empty()) parts.emplace_back(generic->getTemplatedDecl());
  } else if (const auto* scope = dyn_cast<clang::DeclContext>(&declaration)) {
    for (const clang::Decl* member : scope->noload_decls()) {
      if (!member->isImplicit()) parts.emplace_back(member);
    }
  }
  return parts;
}

std::vector<Part> parts_of(const clang::Stmt& statement) {
  if (const auto* group = dyn_cast<clang::DeclStmt>(&statement))
    return {group->decl_begin(), group->decl_end()};
  if (const auto* loop = dyn_cast<clang::CXXForRangeStmt>(&statement))
    return {loop->getInit(), loop->getRangeStmt(), loop->getLoopVarStmt(), loop->getBody()};
  std::vector<Part> parts;
  if (const auto* lambda = dyn_cast<clang::LambdaExpr>(&statement)) {
    const clang::FunctionTemplateDecl* generic = lambda->getDependentCallOperator();
    parts.push_back(generic != nullptr ? instances_of(*generic).back() : lambda->getCallOperator());
    for (const clang::LambdaCapture& capture : lambda->explicit_captures()) {
      if (lambda->isInitCapture(&capture)) parts.emplace_back(capture.getCapturedVar());
    }
    return parts;
  }
  const auto* list = dyn_cast<clang::InitListExpr>(&statement);
  const bool is_table = list != nullptr && list->getNumInits() > longest_whole_list;
  for (const clang::Stmt* child : statement.children()) {
    const auto* item = llvm::dyn_cast_or_null<clang::Expr>(child);
    if (!is_table || (item != nullptr && !llvm::isa<clang::IntegerLiteral>(item->IgnoreImplicit())))
      parts.emplace_back(child);
  }
  return parts;
}

}  // namespace judge::frontend
