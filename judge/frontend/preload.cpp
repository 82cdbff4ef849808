#include "frontend/preload.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

#include "frontend/parts.hpp"

namespace judge::frontend {
namespace {

class Preloader {
 public:
  void run(const clang::Decl& start) {
    add(&start);
    while (!waiting_.empty()) {
      const Part part = waiting_.pop_back_val();
      if (const auto* declaration = part.dyn_cast<const clang::Decl*>()) {
        load(*declaration);
      } else {
        load(*part.get<const clang::Stmt*>());
      }
    }
  }

 private:
  void add(Part part) {
    if (!part.isNull() && seen_.insert(part.getOpaqueValue()).second) waiting_.push_back(part);
  }

  void add_function(const clang::Decl* callee) {
    if (const auto* function = llvm::dyn_cast_or_null<clang::FunctionDecl>(callee))
      add(function->getDefinition());
  }

  /// Destructors are called without being named.
  void add_destructor(clang::QualType type) {
    const clang::CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (record == nullptr || !record->hasDefinition() || record->isDependentType() ||
        !seen_types_.insert(record).second) {
      return;
    }
    add_function(record->getDestructor());
    record->getASTContext().getASTRecordLayout(record);
    for (const clang::CXXBaseSpecifier& base : record->bases()) add_destructor(base.getType());
    for (const clang::FieldDecl* field : record->fields()) add_destructor(field->getType());
  }

  void load(const clang::Decl& declaration) {
    if (const auto* constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(&declaration)) {
      for (const clang::CXXCtorInitializer* each : constructor->inits()) add(each->getInit());
    }
    for (const Part part : parts_of(declaration)) add(part);
  }

  void load(const clang::Stmt& statement) {
    if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(&statement)) {
      add_function(name->getDecl());
    } else if (const auto* member = llvm::dyn_cast<clang::MemberExpr>(&statement)) {
      add_function(member->getMemberDecl());
    } else if (const auto* made = llvm::dyn_cast<clang::CXXConstructExpr>(&statement)) {
      add_function(made->getConstructor());
      add_destructor(made->getType());
    }
    for (const clang::Stmt* child : statement.children()) add(child);
    for (const Part part : parts_of(statement)) add(part);
  }

  llvm::SmallVector<Part> waiting_;
  llvm::DenseSet<void*> seen_;
  llvm::DenseSet<const clang::CXXRecordDecl*> seen_types_;
};

}  // namespace

void preload(const clang::Decl& start) {
  Preloader().run(start);
}

}  // namespace judge::frontend
