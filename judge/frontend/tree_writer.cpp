#include "frontend/tree_writer.hpp"

#include <clang/AST/ExprCXX.h>
#include <clang/Lex/Lexer.h>
#include <llvm/Support/JSON.h>

#include "frontend/parts.hpp"
#include "frontend/places.hpp"
#include "source/tree_format.hpp"

namespace judge::frontend {
namespace {

using llvm::dyn_cast;
using source::TokenKind;
using source::TypeKind;

struct Row {
  std::string kind;
  std::string name;
  clang::QualType type;
  int id = 0;
  int target = 0;
  clang::SourceRange range;
  unsigned traits = 0;

  void add(source::Trait trait, bool holds) { traits |= holds ? trait : 0U; }
};

TypeKind kind_of(const clang::Type& type) {
  if (type.isDependentType()) return TypeKind::dependent;
  if (type.isBooleanType()) return TypeKind::boolean;
  if (type.isBuiltinType() && type.isArithmeticType())
    return type.isUnsignedIntegerType() ? TypeKind::unsigned_number : TypeKind::signed_number;
  if (type.isPointerType()) return TypeKind::pointer;
  if (type.isConstantArrayType()) return TypeKind::array;
  if (type.isVariableArrayType()) return TypeKind::variable_array;
  return type.isRecordType() ? TypeKind::record : TypeKind::other;
}

bool starts_unset(const clang::VarDecl& variable) {
  if (!variable.isLocalVarDecl() || !variable.hasLocalStorage() || variable.isInvalidDecl() ||
      variable.isExceptionVariable() || variable.isCXXForRangeDecl()) {
    return false;
  }
  const auto* made = llvm::dyn_cast_or_null<clang::CXXConstructExpr>(variable.getInit());
  if (made == nullptr) return !variable.hasInit();
  return made->getNumArgs() == 0 && made->getConstructor()->isTrivial() &&
         made->getParenOrBraceRange().isInvalid();
}

class TreeWriter {
 public:
  TreeWriter(clang::ASTContext& context, const clang::Preprocessor& preprocessor,
             clang::FileID file, llvm::raw_ostream& out)
      : context_(context),
        preprocessor_(preprocessor),
        file_(file),
        places_(context.getSourceManager(), context.getLangOpts(), file),
        json_(out) {}

  void write(clang::SourceLocation first_error) {
    if (first_error.isValid()) {
      unreadable_ =
          places_.offset_of(first_error).value_or(context_.getSourceManager().getFileIDSize(file_));
    }
    json_.object([&] {
      json_.attributeArray("nodes", [&] { write_file(); });
      json_.attributeArray("types", [&] {
        for (const clang::QualType type : types_) write_type(type);
      });
      json_.attributeArray("tokens", [&] { write_tokens(); });
      json_.attribute("unreadable", unreadable_);
    });
  }

 private:
  template <class... Values>
  void write_array(const Values&... values) {
    json_.array([&] { (json_.value(values), ...); });
  }

  bool is_ours(const clang::Decl& declaration) const {
    return places_.offset_of(declaration.getLocation()).has_value();
  }

  int id_of(const clang::Decl* declaration) {
    if (declaration == nullptr || !is_ours(*declaration)) return 0;
    return ids_.try_emplace(declaration->getCanonicalDecl(), ids_.size() + 1).first->second;
  }

  std::size_t index_of(clang::QualType type) {
    if (!type.isNull()) type = type.getCanonicalType();
    const auto [entry, is_new] = type_indices_.try_emplace(type.getAsOpaquePtr(), types_.size());
    if (is_new) types_.push_back(type);
    return entry->second;
  }

  void write_file() {
    std::vector<Part> parts = parts_of(*context_.getTranslationUnitDecl());
    std::erase_if(parts, [&](Part part) { return !is_ours(*part.get<const clang::Decl*>()); });
    write_node({.kind = "TranslationUnitDecl"}, {}, {}, parts, 0);
  }

  void write_part(Part part, clang::SourceRange around, int depth) {
    if (part.isNull()) {
      write_node({}, {}, {}, {}, depth);
    } else if (const auto* declaration = part.dyn_cast<const clang::Decl*>()) {
      const Row row = describe(*declaration);
      const clang::SourceRange from_name(declaration->getLocation(), row.range.getEnd());
      write_node(row, places_.spelled(from_name, row.range), row.range, parts_of(*declaration),
                 depth);
    } else {
      const clang::Stmt& statement = *part.get<const clang::Stmt*>();
      const Row row = describe(statement);
      // What has no text of its own, such as a conversion, passes on the construct around it.
      const std::vector<Part> parts = parts_of(statement);
      const bool is_silent = llvm::any_of(parts, [&](Part child) {
        const auto* inner = child.dyn_cast<const clang::Stmt*>();
        return inner != nullptr && inner->getSourceRange() == row.range;
      });
      write_node(row, places_.spelled(row.range, around), is_silent ? around : row.range, parts,
                 depth);
    }
  }

  void write_node(Row row, Extent spelling, clang::SourceRange around_parts,
                  llvm::ArrayRef<Part> parts, int depth) {
    const Extent extent = places_.expanded(row.range);
    if (depth == source::max_tree_depth && !parts.empty()) {
      parts = {};
      unreadable_ = unreadable_.value_or(extent.begin);
    }
    row.add(source::from_macro, row.range.getBegin().isMacroID());
    row.add(source::ends_in_macro, row.range.getEnd().isMacroID());
    row.add(source::spelled_in_macro, spelling.is_in_macro);
    write_array(row.kind, row.name, index_of(row.type), row.id, row.target, extent.begin,
                extent.end, spelling.begin, spelling.end, row.traits, parts.size());
    for (const Part part : parts) write_part(part, around_parts, depth + 1);
  }

  Row describe(const clang::Decl& declaration) {
    Row row{.kind = std::string(declaration.getDeclKindName()) + "Decl",
            .id = id_of(&declaration),
            .range = declaration.getSourceRange()};
    row.add(source::implicit, declaration.isImplicit());
    if (const auto* named = dyn_cast<clang::NamedDecl>(&declaration))
      row.name = named->getNameAsString();
    if (const auto* value = dyn_cast<clang::ValueDecl>(&declaration)) row.type = value->getType();
    if (const auto* variable = dyn_cast<clang::VarDecl>(&declaration)) {
      row.add(source::constant, variable->isConstexpr());
      row.add(source::stored_statically, variable->hasGlobalStorage());
      row.add(source::changeable, !row.type.isConstant(context_));
      row.add(source::unset, starts_unset(*variable));
    } else if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration)) {
      row.add(source::constant, function->isConstexpr());
      row.add(source::instance, function->isTemplateInstantiation());
    } else if (const auto* field = dyn_cast<clang::FieldDecl>(&declaration)) {
      row.add(source::bit_field, field->isBitField());
    }
    return row;
  }

  Row describe(const clang::Stmt& statement) {
    Row row{.kind = statement.getStmtClassName(), .range = statement.getSourceRange()};
    const auto mention = [&](const clang::ValueDecl* named, clang::NonOdrUseReason reason) {
      row.name = named->getNameAsString();
      row.target = id_of(named);
      row.add(source::constant, reason != clang::NOUR_None);
    };
    if (const auto* expression = dyn_cast<clang::Expr>(&statement)) {
      row.type = expression->getType();
      row.add(source::bit_field, expression->refersToBitField());
    }
    if (const auto* name = dyn_cast<clang::DeclRefExpr>(&statement)) {
      mention(name->getDecl(), name->isNonOdrUse());
    } else if (const auto* member = dyn_cast<clang::MemberExpr>(&statement)) {
      mention(member->getMemberDecl(), member->isNonOdrUse());
    } else if (const auto* call = dyn_cast<clang::CallExpr>(&statement)) {
      row.target = id_of(call->getCalleeDecl());
      if (const auto* overloaded = dyn_cast<clang::CXXOperatorCallExpr>(call))
        row.name = clang::getOperatorSpelling(overloaded->getOperator());
    } else if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&statement)) {
      row.target = id_of(made->getConstructor());
    } else if (const auto* cast = dyn_cast<clang::CastExpr>(&statement)) {
      row.name = cast->getCastKindName();
    } else if (const auto* binary = dyn_cast<clang::BinaryOperator>(&statement)) {
      row.name = binary->getOpcodeStr();
    } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(&statement)) {
      row.name = clang::UnaryOperator::getOpcodeStr(unary->getOpcode());
    } else if (const auto* lambda = dyn_cast<clang::LambdaExpr>(&statement)) {
      row.name = lambda->getCaptureDefault() == clang::LCD_ByRef ? "&" : "";
    } else if (const auto* branch = dyn_cast<clang::IfStmt>(&statement)) {
      row.add(source::with_else, branch->hasElseStorage());
      row.add(source::constant, branch->isConstexpr());
    }
    return row;
  }

  void write_type(clang::QualType type) {
    if (type.isNull()) {
      write_array("", 0, "", 0, false, false);
      return;
    }
    const clang::QualType object = type.getNonReferenceType();
    const TypeKind kind = kind_of(*object);
    const clang::CXXRecordDecl* record = object->getAsCXXRecordDecl();
    const bool is_library = record != nullptr && record->getIdentifier() != nullptr &&
                            record->getQualifiedNameAsString().starts_with("std::");
    const bool has_size = kind != TypeKind::other && kind != TypeKind::dependent &&
                          !object->isIncompleteType() && object->isConstantSizeType();
    write_array(type.getAsString(context_.getPrintingPolicy()), static_cast<int>(kind),
                is_library ? record->getName() : "",
                has_size ? context_.getTypeSizeInChars(object).getQuantity() : 0,
                object.isConstQualified(), type->isReferenceType());
  }

  TokenKind token_kind(clang::Token token) const {
    if (token.is(clang::tok::comment)) return TokenKind::comment;
    if (token.isLiteral()) return TokenKind::literal;
    if (token.isNot(clang::tok::raw_identifier)) return TokenKind::punctuation;
    return preprocessor_.LookUpIdentifierInfo(token)->isKeyword(context_.getLangOpts())
               ? TokenKind::keyword
               : TokenKind::identifier;
  }

  void write_tokens() {
    const clang::SourceManager& sources = context_.getSourceManager();
    clang::Lexer lexer(file_, sources.getBufferOrFake(file_), sources, context_.getLangOpts());
    lexer.SetCommentRetentionState(true);
    for (clang::Token token; lexer.LexFromRawLexer(token), token.isNot(clang::tok::eof);) {
      const unsigned begin = sources.getFileOffset(token.getLocation());
      write_array(static_cast<int>(token_kind(token)), begin, begin + token.getLength());
    }
  }

  clang::ASTContext& context_;
  const clang::Preprocessor& preprocessor_;
  clang::FileID file_;
  Places places_;
  llvm::json::OStream json_;
  llvm::DenseMap<const clang::Decl*, int> ids_;
  llvm::DenseMap<void*, std::size_t> type_indices_;
  std::vector<clang::QualType> types_;
  std::optional<unsigned> unreadable_;
};

}  // namespace

std::string write_tree(clang::ASTContext& context, const clang::Preprocessor& preprocessor,
                       clang::FileID file, clang::SourceLocation first_error) {
  std::string text;
  llvm::raw_string_ostream out(text);
  TreeWriter(context, preprocessor, file, out).write(first_error);
  return text;
}

}  // namespace judge::frontend
