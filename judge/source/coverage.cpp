#include "source/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace judge::source {
namespace {

bool can_be_marked(const Syntax& node) {
  return !node.spelling.empty() && !node.is_spelled_in_macro && !node.from_macro &&
         !node.ends_in_macro;
}

bool is_whole_number(const Syntax& node) {
  const Type& type = node.type;
  return (type.kind == TypeKind::signed_number || type.kind == TypeKind::unsigned_number) &&
         type.text.find("double") == std::string::npos &&
         type.text.find("float") == std::string::npos;
}

class SiteMarker {
 public:
  Coverage run(const Tree& tree) {
    walk(tree.root(), [&](const Ancestry& path) {
      const Syntax& node = *path.back();
      if (node.kind == "ConstantExpr" || node.kind == "AttributedStmt") return false;
      if (node.statement >= 0) mark(node);
      return true;
    });
    return std::move(coverage_);
  }

 private:
  /// All instances of a template share their sites.
  int site_of(Span span) {
    const int site = sites_.emplace(span, coverage_.sites).first->second;
    coverage_.sites = static_cast<int>(sites_.size());
    return site;
  }

  void mark(const Syntax& node) {
    static const std::set<std::string_view> comparisons{"==", "!=", "<", "<=", ">", ">="};
    if (node.is_loop()) {
      mark_loop(node);
    } else if (node.kind == "IfStmt" && !node.is_constant && node.child(0).kind != "DeclStmt") {
      mark_branch(node.children.end()[node.has_else ? -3 : -2]);
    } else if (node.kind == "ConditionalOperator" ||
               (node.kind == "BinaryOperator" && (node.name == "&&" || node.name == "||"))) {
      mark_branch(node.child(0));
    } else if (node.kind == "BinaryOperator" && comparisons.contains(node.name)) {
      mark_comparison(node);
    }
  }

  void mark_loop(const Syntax& loop) {
    const Syntax& body = *loop.body();
    if (loop.is_spelled_in_macro || loop.spelling.empty() || body.begin <= loop.begin) return;
    coverage_.edits.insert(
        body.begin,
        fmt::format(" if (judge_coverage_::branch({}, false)) {{}} else ", site_of(loop.span())));
  }

  void mark_branch(const Syntax& condition) {
    if (!can_be_marked(condition)) return;
    coverage_.edits.wrap(condition.spelling,
                         fmt::format(" judge_coverage_::branch({}, static_cast<bool>((",
                                     site_of(condition.spelling)),
                         ")))");
  }

  void mark_comparison(const Syntax& node) {
    const auto is_plain = [](const Syntax& it) { return can_be_marked(it) && is_whole_number(it); };
    if (!can_be_marked(node) || !std::ranges::all_of(node.children, is_plain)) return;
    const int site = site_of(node.spelling);
    coverage_.edits.wrap(node.spelling, fmt::format(" judge_coverage_::compared({}, ", site), ")");
    for (const int side : {0, 1}) {
      coverage_.edits.wrap(node.child(side).spelling,
                           fmt::format(" judge_coverage_::operand({}, {}, +(", site, side), "))");
    }
  }

  Coverage coverage_;
  std::map<Span, int> sites_;
};

}  // namespace

std::string Coverage::preamble() const {
  return fmt::format("#define JUDGE_SITES_ {}\n#include \"runtime/coverage.hpp\"\n", sites + 1);
}

Coverage coverage_for(const Tree& tree) {
  return SiteMarker().run(tree);
}

Constants constants_of(const Tree& tree) {
  std::set<long long> numbers;
  std::set<std::string> texts;
  for (const Token& token : tree.tokens()) {
    std::string text(tree.text_of(token.span));
    if (token.kind != TokenKind::literal || text.empty()) continue;
    if (text.front() == '"' || text.front() == '\'') {
      if (text.size() > 2) texts.insert(text.substr(1, text.size() - 2));
      continue;
    }
    std::erase(text, '\'');
    // As a long double, so that 1e9 is read too.
    const long double number = std::strtold(text.c_str(), nullptr);
    if (number < 1e18L) numbers.insert(static_cast<long long>(number));
  }
  return {{numbers.begin(), numbers.end()}, {texts.begin(), texts.end()}};
}

}  // namespace judge::source
