#include "trace/syntax.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "source/glue.hpp"

namespace judge::trace {
namespace {

/// The prelude has the standard headers already, and any other would be dumped whole.
std::string without_includes(const std::string& source) {
  std::string text = source;
  for (const std::string_view line : split(source, '\n')) {
    const std::string_view code = trim(line);
    if (!code.starts_with('#') || !trim(code.substr(1)).starts_with("include")) continue;
    const std::size_t length = std::min(line.find("/*"), line.size());
    text.replace(line.data() - source.data(), length, length, ' ');
  }
  return text;
}

const Json& field(const Json& node, const char* name) {
  static const Json absent = Json::object();
  const auto found = node.find(name);
  return found == node.end() ? absent : *found;
}

std::string text_of(const Json& node, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (const Json& found = field(node, name); found.is_string()) return found;
  }
  return "";
}

std::size_t offset_of(const Json& place) {
  return (place.contains("expansionLoc") ? place["expansionLoc"] : place)
      .value("offset", std::size_t{0});
}

const Json& call_operator(const Json& lambda) {
  const Json& inner = field(lambda, "inner");
  for (const Json& member : field(inner.empty() ? inner : inner.front(), "inner")) {
    if (text_of(member, {"name"}) != "operator()") continue;
    const Json* chosen = &member;
    for (const Json& instance : field(member, "inner")) {
      const Json& parts = field(instance, "inner");
      if (text_of(instance, {"kind"}) == "CXXMethodDecl" && !parts.empty()) chosen = &instance;
    }
    return *chosen;
  }
  return field(lambda, "");
}

Syntax convert(const Json& node) {
  const Json& referenced = field(node, "referencedDecl");
  const Json& range = field(node, "range");
  Syntax syntax{
      .kind = text_of(node, {"kind"}),
      .id = text_of(node, {"id"}),
      .name = text_of(node, {"name", "opcode", "castKind"}) + text_of(referenced, {"name"}),
      .type = text_of(field(node, "type"), {"desugaredQualType", "qualType"}),
      .target =
          text_of(node, {"referencedMemberDecl", "previousDecl"}) + text_of(referenced, {"id"}),
      .begin = offset_of(field(range, "begin")),
      .last = offset_of(field(range, "end")),
      .from_macro = field(range, "begin").contains("expansionLoc"),
      .is_implicit = node.contains("isImplicit"),
      .is_constant = node.contains("constexpr") || node.contains("nonOdrUseReason"),
      .is_static = text_of(node, {"storageClass"}) == "static",
      .is_bit_field = node.contains("isBitfield"),
      .has_else = node.contains("hasElse")};
  if (syntax.kind == "LambdaExpr") {
    syntax.children.push_back(convert(call_operator(node)));
  } else {
    for (const Json& child : field(node, "inner")) syntax.children.push_back(convert(child));
  }
  return syntax;
}

}  // namespace

const Syntax& Syntax::child(std::size_t index) const {
  static const Syntax empty;
  return index < children.size() ? children[index] : empty;
}

bool Syntax::is_wrapper() const {
  return kind == "ImplicitCastExpr" || kind == "ParenExpr" || kind == "ExprWithCleanups" ||
         kind == "MaterializeTemporaryExpr" || kind == "CXXBindTemporaryExpr" ||
         // The element of a vector<bool> becomes a bool through a call.
         (kind == "MemberExpr" && name == "operator bool") ||
         (kind == "CXXMemberCallExpr" && child(0).name == "operator bool");
}

const Syntax& Syntax::bare() const {
  return is_wrapper() ? child(0).bare() : *this;
}

std::string Syntax::operation() const {
  if (kind == "ArraySubscriptExpr") return "[]";
  if (kind == "CXXOperatorCallExpr") return replace_all(child(0).bare().name, "operator", "");
  return kind.ends_with("Operator") ? name : "";
}

const Syntax& Syntax::operand(std::size_t index) const {
  return child(kind == "CXXOperatorCallExpr" ? index + 1 : index);
}

std::optional<Syntax> parse_syntax(toolchain::Toolchain& toolchain, const std::string& source,
                                   const sandbox::StopCheck& stop) {
  // Declarations from the precompiled header are not dumped.
  const std::string said =
      toolchain
          .inspect({{source::solution_file, without_includes(source)}},
                   {"-fsyntax-only", "-ferror-limit=0", "-Xclang", "-ast-dump=json"}, stop)
          .output;
  const std::size_t start = said.find("{\n  \"id\": ");
  const std::size_t end = said.rfind("\n}");
  if (start == std::string::npos || end == std::string::npos || end < start) return std::nullopt;
  const Json tree = Json::parse(said.data() + start, said.data() + end + 2, nullptr, false);
  if (tree.is_discarded()) return std::nullopt;
  return convert(tree);
}

}  // namespace judge::trace
