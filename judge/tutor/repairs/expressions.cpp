#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "tutor/repairs/proposals.hpp"
#include "tutor/repairs/term.hpp"

namespace judge::tutor {
namespace {

constexpr std::size_t nearest_variables = 8;

class ExpressionRepairs {
 public:
  ExpressionRepairs(Proposals& proposals, const Ancestry& place)
      : proposals_(proposals),
        place_(place),
        node_(*place.back()),
        user_(user_of(place)),
        own_(term(node_)) {}

  void propose() {
    if (is_variable(node_)) other_variables();
    if (is_binary(node_)) other_operators();
    if (node_.kind == "UnaryOperator") unary();
    if (node_.is_call()) other_calls();
    if (!is_read()) return;
    if (is_integer(node_.type) || is_character(node_.type)) other_numbers();
    if (node_.kind == "CXXBoolLiteralExpr")
      offer(cost::common, {own_.code == "true" ? "false" : "true"});
    if (is_whole_test()) other_tests();
  }

 private:
  Term term(const Syntax& node) const {
    const Syntax* inner = &node;
    while (inner->is_wrapper() && inner->kind != "ParenExpr") inner = &inner->child(0);
    return {proposals_.text(*inner), is_binary(*inner) ? precedence(inner->name)
                                     : inner->kind == "ConditionalOperator" ? 2
                                                                            : tightest};
  }

  bool is_operand(std::size_t index) const { return &user_.operand(index).bare() == &node_; }

  /// Its value is used, as opposed to its place.
  bool is_read() const {
    if (changed_by(user_) == &node_ || is_statement(place_) || user_.kind == "MemberExpr" ||
        (user_.kind == "ForStmt" && &condition_of(user_).bare() != &node_)) {
      return false;
    }
    const bool has_place = node_.kind == "DeclRefExpr" || node_.kind == "MemberExpr" ||
                           node_.operation() == "[]" || changed_by(node_) != nullptr ||
                           method_of(node_) == "back" || method_of(node_) == "front";
    const Syntax& parent = *place_.end()[-2];
    return !has_place || (parent.is_wrapper() && parent.kind != "ParenExpr");
  }

  bool is_whole_test() const {
    return &condition_of(user_).bare() == &node_ ||
           (node_.type.kind == source::TypeKind::boolean && node_.kind != "CXXBoolLiteralExpr" &&
            (user_.kind == "ReturnStmt" || user_.kind == "VarDecl"));
  }

  bool is_in_table() const {
    return std::ranges::find(place_, "InitListExpr", &Syntax::kind) != place_.end() &&
           !any_node(node_, is_variable);
  }

  std::string type_read() const {
    if (is_whole_test() && is_read()) return "bool";
    return is_read() && is_scalar(node_.type) ? plain_name(node_.type) : "";
  }

  int binding_needed() const {
    if (place_.end()[-2]->kind == "ParenExpr") return 0;
    if (is_binary(user_)) return precedence(user_.name) + (is_operand(0) ? 0 : 1);
    const bool is_tight = user_.kind == "UnaryOperator" || user_.kind == "CStyleCastExpr";
    return is_tight ? tightest : 0;
  }

  void offer(int price, const Term& other, Mistake mistake = Mistake::value) {
    if (other.code.empty() || other.code == own_.code) return;
    const bool is_tested = std::ranges::any_of(place_, [&](const Syntax* above) {
      return std::ranges::find(place_, &condition_of(*above)) != place_.end();
    });
    if (mistake == Mistake::value && is_tested && !proposals_.recurses(user_))
      mistake = Mistake::condition;
    proposals_.add({mistake,
                    price,
                    {{Change::Form::value, node_.spelling, other.within(binding_needed()), place_,
                      type_read()}},
                    mistake == Mistake::stale_memo ? line_of_key() : proposals_.line(node_)});
  }

  /// Where the key that a memo is asked about was made.
  int line_of_key() const {
    for (const Syntax* local : variables_at(proposals_.tree, place_)) {
      if (local->kind == "VarDecl" && local->begin > function_around(place_)->begin &&
          !local->is_static && !contains(local->type.text, "iterator") &&
          any_node(node_, [&](const Syntax& part) { return part.target == local->id; }))
        return proposals_.line(*local);
    }
    return proposals_.line(node_);
  }

  std::vector<const Syntax*> nearby(bool (*suits)(const source::Type&)) const {
    std::vector<const Syntax*> found = variables_at(proposals_.tree, place_);
    std::erase_if(found, [&](const Syntax* each) { return !suits(each->type); });
    found.resize(std::min(found.size(), nearest_variables));
    return found;
  }

  void other_variables() {
    if (function_around(place_) == nullptr) return;
    const bool is_number = is_integer(node_.type) && is_read();
    for (const Syntax* other :
         is_number ? nearby(is_integer) : variables_at(proposals_.tree, place_)) {
      const bool is_alike = plain_name(other->type) == plain_name(node_.type) &&
                            other->type.is_const == node_.type.is_const;
      if (is_number || is_alike) offer(cost::common + (is_read() ? 4 : 8), {other->name});
    }
  }

  void swap_operator(const Term& left, const Term& right) {
    const std::string& operation = node_.name;
    const source::Type& type = node_.operand(0).type;
    const bool is_whole = is_scalar(type) && !is_real(type) && !is_real(node_.operand(1).type);
    for (const OperatorSwap& swap : operator_swaps) {
      if (swap.from != operation) continue;
      const bool is_equality = precedence(operation) == precedence("==");
      if (!is_equality && !(is_scalar(type) && is_scalar(node_.operand(1).type))) break;
      const bool is_bound = precedence(operation) == precedence("<");
      if (is_whole || swap.likely != "%")
        offer(is_bound ? cost::classic : cost::common,
              joined(left, std::string(swap.likely), right));
      for (const std::string_view other : split(swap.others, ' ')) {
        const bool suits = is_whole || (is_scalar(type) && other.find_first_of("|^&") != 0);
        if (suits && (other != "==" || operation != "=" || is_read()))
          offer(cost::common + 5, joined(left, std::string(other), right));
      }
    }
  }

  void other_operators() {
    const Term left = term(node_.operand(0));
    const Term right = term(node_.operand(1));
    if (left.code.empty() || right.code.empty()) return;
    const std::string& operation = node_.name;
    const source::Type& type = node_.operand(0).type;
    swap_operator(left, right);
    other_formulas(left, right);
    if (!is_scalar(node_.type) || operation == ",") {
      if (operation == "+" && is_sequence(node_.type))
        offer(cost::plausible, joined(right, "+", left));
    } else if (is_assignment(node_)) {
      if (user_.is_call() && is_read() && operation.size() == 2)
        offer(cost::classic, joined(left, operation.substr(0, 1), right));
    } else if (precedence(operation) != precedence("<") &&
               precedence(operation) != precedence("==")) {
      offer(right.code == "1" ? cost::classic + 2 : cost::common + 6, left);
      offer(cost::common + 6, right);
      if (operation == "-" || operation == "/")
        offer(cost::plausible, joined(right, operation, left));
      if (operation == "/") offer(cost::common, joined(own_, "*", right));
      if (operation == "-" && is_integer(type) && type.kind == source::TypeKind::signed_number)
        offer(cost::common + 2, {"abs(" + own_.code + ")"});
      regroup(left, right);
    }
  }

  void other_formulas(const Term& left, const Term& right) {
    const std::string& operation = node_.name;
    const Syntax& first = node_.operand(0).bare();
    const source::Type& type = node_.operand(0).type;
    if (!is_scalar(type) || !is_scalar(node_.type)) return;
    if (operation == "==" && is_real(type))
      offer(cost::classic, joined({"abs(" + joined(left, "-", right).code + ")"}, "<", {"1e-6"}));
    if (operation == "*" && first.operation() == "/")
      offer(cost::common,
            joined(joined(term(first.operand(0)), "*", right), "/", term(first.operand(1))));
    if (operation == "+" && is_integer(node_.type) && proposals_.recurses(node_))
      offer(cost::plausible, {fmt::format("{}<{}>({}, {})", proposals_.library("max"),
                                          plain_name(node_.type), left.code, right.code)});
    const bool gathers =
        (operation == "=" || operation == "+=") && is_integer(type) && is_statement(place_);
    if (!gathers || plain_name(node_.operand(1).bare().type) != plain_name(type)) return;
    for (const char* extreme : {"max", "min"})
      offer(
          cost::common + 1,
          joined(left, "=",
                 {fmt::format("{}({}, {})", proposals_.library(extreme), left.code, right.code)}));
  }

  /// Forgotten parentheses: `a & b == c`, `a || b && c`, `1 << n - 1`.
  void regroup(const Term& left, const Term& right) {
    const Syntax& first = node_.operand(0).bare();
    const Syntax& second = node_.operand(1).bare();
    if (!is_scalar(node_.operand(0).type) || is_real(node_.type)) return;
    if (right.binding != tightest && is_binary(second) && is_scalar(second.operand(0).type)) {
      offer(cost::common, joined(joined(left, node_.name, term(second.operand(0))), second.name,
                                 term(second.operand(1))));
    }
    if (left.binding != tightest && is_binary(first) && is_scalar(first.operand(1).type)) {
      offer(cost::plausible, joined(term(first.operand(0)), first.name,
                                    joined(term(first.operand(1)), node_.name, right)));
    }
  }

  void unary() {
    const Term inner = term(node_.child(0));
    if (!is_scalar(node_.type) || inner.code.empty()) return;
    if (node_.name == "!" || node_.name == "-" || node_.name == "~") offer(cost::common, inner);
    if (node_.name != "++" && node_.name != "--") return;
    const std::string sign = node_.name.substr(1);
    if (user_.is_call()) {
      offer(cost::classic, joined(inner, sign, {"1"}));
    } else {
      offer(cost::common + 2, {replace_all(own_.code, node_.name, sign == "+" ? "--" : "++")});
    }
    if (is_read()) {
      offer(cost::common,
            {own_.code.starts_with(sign) ? inner.code + node_.name : node_.name + inner.code});
    }
  }

  void other_calls() {
    static const std::map<std::string, std::string> opposites{
        {"min", "max"},         {"max", "min"},         {"front", "back"},
        {"back", "front"},      {"toupper", "tolower"}, {"tolower", "toupper"},
        {"isalpha", "islower"}, {"islower", "isalpha"}, {"isupper", "isalpha"}};
    const Syntax& callee = node_.child(0).bare();
    const auto opposite = opposites.find(callee.name);
    if (node_.target == 0 && opposite != opposites.end() && contains(own_.code, callee.name)) {
      std::string code = own_.code;
      const std::size_t at =
          method_of(node_).empty() ? code.find(callee.name) : code.rfind(callee.name);
      offer(cost::common, {code.replace(at, callee.name.size(), opposite->second)});
    }
    if (callee.name == "abs" && is_integer(node_.type)) {
      offer(cost::common, term(node_.child(1)));
      for (const Syntax* offset : nearby(is_integer))
        offer(cost::common + 4, joined(term(node_.child(1)), "+", {offset->name}));
    }
    if ((callee.name == "max" || callee.name == "min") && node_.children.size() == 3 &&
        is_integer(node_.type))
      offer(cost::plausible, joined(term(node_.child(1)), "+", term(node_.child(2))));
    if (node_.target == 0 && node_.operation() != "()") return;
    for (std::size_t index = 2; index < node_.children.size(); ++index) {
      const Syntax& first = node_.children[index - 1];
      const Syntax& second = node_.children[index];
      if (first.type.text != second.type.text || first.end > second.begin ||
          first.begin <= node_.begin || proposals_.text(second).empty()) {
        continue;
      }
      const Tree& tree = proposals_.tree;
      offer(cost::common + 3,
            {fmt::format("{}{}, {}{}", tree.on_one_line({node_.begin, first.begin}),
                         proposals_.text(second), proposals_.text(first),
                         tree.on_one_line({second.end, node_.end}))});
    }
  }

  void other_literals() {
    if (node_.kind == "CharacterLiteral") {
      const auto letter = static_cast<unsigned char>(own_.code[1]);
      if (own_.code.size() != 3 || std::isalnum(letter) == 0) return;
      for (const int other : {letter - 1, letter + 1, letter ^ ('a' ^ 'A')}) {
        if (std::isalnum(other) != 0) offer(cost::common, {fmt::format("'{:c}'", other)});
      }
      return;
    }
    const long long number = leading_integer(own_.code).value_or(-1);
    if (std::to_string(number) != own_.code || number >= INT32_MAX) return;
    const bool is_step = number == 1 && (user_.operation() == "+" || user_.operation() == "-");
    offer(is_step ? cost::plausible : cost::classic + 4, {std::to_string(number + 1)});
    if (!is_step)
      offer(number > 0 ? cost::classic + 4 : cost::common + 8, {std::to_string(number - 1)});
    if (number > 0 && is_in_table()) offer(cost::common, {"-" + own_.code});
    if (is_step || is_in_table()) return;
    for (const long long other : {0LL, 1LL, number * 2, number + 2})
      offer(cost::plausible + 2, {std::to_string(other)});
    if (user_.kind.ends_with("Decl") || user_.operation() == "=") {
      for (const char* extreme : {"INT_MAX", "INT_MIN"}) offer(cost::plausible + 1, {extreme});
    }
    for (const Syntax* other : nearby(is_integer))
      offer(number == 0 ? cost::common + 1 : cost::plausible, {other->name});
  }

  void other_numbers() {
    if (node_.kind.ends_with("Literal")) other_literals();
    const bool is_part = is_binary(user_) && precedence(user_.name) == precedence("+");
    if (is_part || is_assignment(node_) || !is_integer(node_.type) || is_whole_test()) return;
    const bool is_literal = node_.kind.ends_with("Literal");
    const bool is_argument =
        user_.is_call() && (user_.operation().empty() || user_.operation() == "()");
    const bool ends_in_one = own_.code.ends_with("+ 1") || own_.code.ends_with("- 1") ||
                             own_.code.ends_with("+1") || own_.code.ends_with("-1");
    if (!is_literal && !ends_in_one) {
      const bool starts = is_argument || user_.kind == "VarDecl";
      for (const char* sign : {"+", "-"})
        offer(starts ? cost::classic + 5 : cost::common + 2, joined(own_, sign, {"1"}));
    }
    if (!is_literal) {
      const bool restarts =
          user_.kind == "VarDecl" || (is_argument && user_.target != 0 && is_variable(node_));
      for (const char* constant : {"0", "1"})
        offer(restarts ? cost::common + (is_argument ? 2 : 3) : cost::plausible + 3, {constant});
    }
    if (function_around(place_) != nullptr && !is_in_table()) other_terms(is_literal, is_argument);
  }

  void other_terms(bool is_literal, bool is_argument) {
    const bool is_length = method_of(user_) == "substr" && &user_.child(2).bare() == &node_;
    for (const Syntax* variable : nearby(is_integer)) {
      const Term other{variable->name};
      offer(cost::plausible + 4, other);
      offer(is_argument || user_.kind == "VarDecl" ? cost::plausible + 2 : cost::far_fetched,
            joined(other, "+", {"1"}));
      if (is_literal) continue;
      offer(is_length ? cost::common : cost::rare + 4, joined(own_, "-", other));
      offer(cost::rare + 4, joined(own_, "+", other));
      if (is_length) offer(cost::common, joined(joined(own_, "-", other), "+", {"1"}));
    }
    for (const Syntax* list : nearby(is_sequence)) {
      if (user_.operation() != "[]") offer(cost::rare + 2, {"(int)" + list->name + ".size()"});
    }
    if (!is_literal) offer(cost::rare, joined({"2"}, "*", own_));
    if (!is_literal) offer(cost::rare, {"-" + own_.within(tightest)});
  }

  void other_tests() {
    offer(cost::plausible, {"!" + own_.within(tightest)});
    if (user_.kind == "IfStmt") {
      const bool is_memo = consults_memo(proposals_, place_);
      offer(is_memo ? cost::common + 5 : cost::rare + 1, {"false"},
            is_memo ? Mistake::stale_memo : Mistake::condition);
      offer(cost::plausible + 5, {"true"});
    }
    if (function_around(place_) == nullptr) return;
    for (const Check& check : checks_at(proposals_, place_)) {
      if (contains(own_.code, check.code)) continue;
      const Mistake mistake = check.skips_repeats ? Mistake::missing_skip : Mistake::condition;
      const auto term_of = [](const std::string& code) {
        return Term{code, precedence(contains(code, "||") ? "||" : "&&")};
      };
      offer(check.cost, joined(term_of(check.opposite), "&&", own_), mistake);
      if (user_.is_loop()) continue;
      offer(check.cost, joined(term_of(check.code), "||", own_), mistake);
      offer(check.cost + 3, joined(own_, "&&", term_of(check.code)));
    }
  }

  Proposals& proposals_;
  const Ancestry& place_;
  const Syntax& node_;
  const Syntax& user_;
  Term own_;
};

}  // namespace

void propose_expressions(Proposals& proposals, const Ancestry& place) {
  const Syntax& node = *place.back();
  if (node.is_wrapper() || node.from_macro || node.is_bit_field || proposals.text(node).empty() ||
      node.kind == "CXXDefaultArgExpr" || node.kind == "CXXDefaultInitExpr" ||
      any_node(node, [](const Syntax& part) { return part.kind == "LambdaExpr"; })) {
    return;
  }
  // Only a constant may be converted in these places.
  const Syntax& parent = *place.end()[-2];
  const Syntax& list = user_of(place);
  const bool is_converted = parent.kind == "ImplicitCastExpr" && parent.name != "LValueToRValue";
  if (parent.name == "NullToPointer" || (is_converted && list.kind == "InitListExpr")) return;
  ExpressionRepairs(proposals, place).propose();
}

}  // namespace judge::tutor
