#include "source/mutations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace judge::source {
namespace {

using Kind = Mutation::Kind;

bool is_number(const Syntax& node) {
  return node.type.kind == TypeKind::signed_number || node.type.kind == TypeKind::unsigned_number;
}

/// What must stay constant, runs only once or changes nothing but speed.
bool is_off_limits(const Syntax& node) {
  if (node.kind.ends_with("Decl")) return node.is_constant || node.is_static;
  return node.kind == "ConstantExpr" || node.name == "NullToPointer" ||
         (node.is_call() && node.child(0).name == "reserve");
}

class Mutator {
 public:
  explicit Mutator(const Tree& tree) : tree_(tree) {}

  std::vector<Mutation> run() {
    walk(tree_.root(), [&](const Ancestry& path) {
      const Syntax& node = *path.back();
      if (is_off_limits(node) && node.name != "operator()") return false;
      if (node.statement >= 0) mutate(*path.end()[-2], node);
      return true;
    });
    std::ranges::stable_sort(found_, [](const Mutation& left, const Mutation& right) {
      return std::pair(left.span.begin, right.span.end) <
             std::pair(right.span.begin, left.span.end);
    });
    return std::move(found_);
  }

 private:
  std::string text(const Syntax& node) const { return tree_.on_one_line(node.spelling); }

  void add(Kind kind, const Syntax& node, std::string replacement) {
    if (node.spelling.empty() || node.is_spelled_in_macro || text(node) == replacement ||
        !offered_.emplace(node.spelling, replacement).second) {
      return;
    }
    found_.push_back({kind, node.spelling, std::move(replacement), node.statement});
  }

  void mutate(const Syntax& parent, const Syntax& node) {
    // Dropping the only statement of an `if` is the same as making its condition false.
    const bool is_guarded =
        parent.kind == "IfStmt" && !(parent.has_else && &node == &parent.children.back());
    if (is_substatement(parent, node) && is_action(node) && !is_guarded)
      add(Kind::statement, node, "");
    const std::string operation = node.operation();
    if (node.kind == "IfStmt" && !node.is_constant) {
      const Syntax& condition = node.children.end()[node.has_else ? -3 : -2];
      for (const char* truth : {"false", "true"}) {
        if (node.child(0).kind != "DeclStmt") add(Kind::condition, condition, truth);
      }
    } else if (node.kind == "ForStmt") {
      move_start(node.child(0));
    } else if (operation == "&&" || operation == "||") {
      for (const Syntax& half : node.children) {
        if (half.operation() != operation)
          add(Kind::condition, half, operation == "&&" ? "true" : "false");
      }
    } else if (node.kind == "BinaryOperator") {
      move_comparison(node);
    } else if (node.kind == "CallExpr") {
      swap_extreme(node);
    } else if (!node.from_macro) {
      move_constant(node);
    }
  }

  static bool is_action(const Syntax& node) {
    return node.kind == "BreakStmt" || node.kind == "ContinueStmt" ||
           (node.kind == "ReturnStmt" && node.children.empty()) ||
           (!node.kind.empty() && !node.kind.ends_with("Stmt"));
  }

  void move_start(const Syntax& setup) {
    const Syntax& start = setup.kind == "DeclStmt" ? setup.child(0).child(0) : setup.operand(1);
    if (is_number(start) && !ends_with_literal(start))
      add(Kind::value, start, text(start) + " + 1");
  }

  /// A constant is moved both ways already.
  static bool ends_with_literal(const Syntax& expression) {
    const Syntax& node = expression.bare();
    return node.kind == "IntegerLiteral" ||
           (node.kind.ends_with("Operator") && ends_with_literal(node.children.back()));
  }

  void move_comparison(const Syntax& node) {
    static const std::multimap<std::string_view, std::string_view> neighbours{
        {"<", "<="},  {"<=", "<"},  {">", ">="}, {">=", ">"},
        {"==", "<="}, {"==", ">="}, {"!=", "<"}, {"!=", ">"}};
    const std::string left = text(node.child(0));
    const std::string right = text(node.child(1));
    if (!is_number(node.child(0)) || left.empty() || right.empty() || right.ends_with("npos"))
      return;
    const auto offer = [&](const std::string& one, std::string_view by, const std::string& other) {
      add(Kind::condition, node, fmt::format("{} {} {}", one, by, other));
    };
    for (const auto& [from, to] : neighbours) {
      if (from == node.name) offer(left, to, right);
    }
    if (ends_with_literal(node.child(1)) || node.child(0).bare().kind == "IntegerLiteral" ||
        node.child(0).operation() == "<<" || node.child(1).operation() == "<<") {
      return;
    }
    if (node.name == "<" || node.name == ">=") offer(left + " + 1", node.name, right);
    if (node.name == ">" || node.name == "<=") offer(left, node.name, right + " + 1");
  }

  void swap_extreme(const Syntax& call) {
    const std::string& name = call.child(0).bare().name;
    std::string code = text(call);
    if (call.target != 0 || (name != "min" && name != "max") || call.children.size() < 2 ||
        !contains(code, name)) {
      return;
    }
    add(Kind::value, call, code.replace(code.find(name), 3, name == "min" ? "max" : "min"));
  }

  void move_constant(const Syntax& node) {
    if (!node.kind.ends_with("Literal") && node.kind != "CXXBoolLiteralExpr") return;
    const std::string spelled = text(node);
    if (node.kind == "CXXBoolLiteralExpr") {
      add(Kind::value, node, spelled == "true" ? "false" : "true");
    } else if (node.kind == "CharacterLiteral" && spelled.size() == 3 &&
               std::isalnum(static_cast<unsigned char>(spelled[1])) != 0) {
      for (const int step : {-1, 1})
        add(Kind::value, node, fmt::format("'{:c}'", spelled[1] + step));
    } else if (node.kind == "IntegerLiteral") {
      move_decimal(node, replace_all(spelled, "'", ""));
    }
  }

  void move_decimal(const Syntax& node, const std::string& spelled) {
    const auto number = leading_integer(spelled);
    const std::string digits = std::to_string(number.value_or(0));
    if (!number || digits.size() > 18 || !spelled.starts_with(digits) ||
        spelled.find_first_not_of("uUlL", digits.size()) != std::string::npos) {
      return;
    }
    for (const long long other : {*number - 1, *number + 1}) {
      if (other >= 0) add(Kind::value, node, std::to_string(other) + spelled.substr(digits.size()));
    }
  }

  const Tree& tree_;
  std::vector<Mutation> found_;
  std::set<std::pair<Span, std::string>> offered_;  ///< Instances of a template share their text.
};

}  // namespace

std::vector<Mutation> find_mutations(const Tree& tree) {
  return Mutator(tree).run();
}

void add_switches(const std::vector<Mutation>& mutations, Edits& edits) {
  int variant = 0;
  for (const Mutation& mutation : mutations) {
    ++variant;
    if (mutation.kind == Kind::statement) {
      edits.insert(mutation.span.begin,
                   fmt::format(" if (judge_variant_ == {}) {{}} else ", variant));
      continue;
    }
    edits.wrap(mutation.span,
               fmt::format("(judge_variant_ == {0} ? {1}({2}) : {1}(", variant,
                           mutation.kind == Kind::condition ? "(bool)" : "", mutation.replacement),
               "))");
  }
}

std::string with_narrow_integers(const Tree& tree) {
  std::string text = tree.text();
  const std::vector<Token>& tokens = tree.tokens();
  for (std::size_t second = tokens.size(); second-- > 1;) {
    const Span first = tokens[second - 1].span;
    if (tree.text_of(first) == "long" && tree.text_of(tokens[second].span) == "long")
      text.replace(first.begin, tokens[second--].span.end - first.begin, "int");
  }
  return text;
}

}  // namespace judge::source
