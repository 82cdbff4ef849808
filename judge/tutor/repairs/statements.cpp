#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "tutor/repairs/proposals.hpp"

namespace judge::tutor {
namespace {

constexpr std::size_t longest_copy = 240;

bool is_exit(const Syntax& node) {
  return node.kind == "ReturnStmt" || node.kind == "BreakStmt" || node.kind == "ContinueStmt";
}

class StatementRepairs {
 public:
  StatementRepairs(Proposals& proposals, const Statements& function, const Ancestry& place)
      : proposals_(proposals),
        function_(function),
        place_(place),
        node_(*place.back()),
        parent_(*place.end()[-2]),
        code_(proposals.tree.on_one_line(whole_statement(proposals.tree, node_))),
        exits_(proposals.exits_at(place)) {}

  void propose() {
    add_checks();
    prepare_data();
    if (node_.kind == "DeclStmt" || node_.kind == "NullStmt" || answers_from_memo()) return;
    if (node_.kind == "ForStmt") turn_loop();
    if (!node_.is_loop()) {
      const bool is_needed = node_.kind == "ReturnStmt" && !node_.children.empty() &&
                             &parent_ == function_around(place_)->body();
      if (!is_needed)
        offer(Mistake::needless_statement, is_exit(node_) ? cost::common : cost::plausible + 8,
              statement, "");
      move_elsewhere();
    }
    if (is_exit(node_)) {
      other_exits();
    } else {
      add_exits();
      use_result();
      add_steps();
      add_mirror_image();
    }
  }

 private:
  using enum Change::Form;

  void offer(Mistake mistake, int price, Change::Form form, std::string code,
             std::string subject = "") {
    if (form == statement && code == code_) return;
    proposals_.add({mistake,
                    price,
                    {proposals_.at_statement(form, place_, std::move(code))},
                    proposals_.line(node_),
                    std::move(subject)});
  }

  bool can_exit_by(std::string_view exit) const {
    return std::ranges::find(exits_, exit) != exits_.end();
  }
  bool is_last() const { return stands_alone(place_) || &node_ == &parent_.children.back(); }

  /// The `if`, loop or function whose body it stands in.
  const Syntax& owner() const { return stands_alone(place_) ? parent_ : *place_.end()[-3]; }

  /// Switching a memo off is one repair, with words of its own.
  bool answers_from_memo() const {
    if (node_.kind != "ReturnStmt" || owner().kind != "IfStmt") return false;
    Ancestry test(place_.begin(), std::ranges::find(place_, &owner()) + 1);
    test.push_back(&condition_of(owner()));
    return consults_memo(proposals_, test);
  }

  void other_exits() {
    for (const std::string& exit : exits_)
      offer(Mistake::wrong_statement, node_.children.empty() ? cost::classic + 6 : cost::plausible,
            statement, exit);
    const std::string value = proposals_.text(node_.child(0));
    if (value.empty() || !can_exit_by("return true;") ||
        &parent_ == function_around(place_)->body() ||
        node_.child(0).bare().kind == "CXXBoolLiteralExpr") {
      return;
    }
    offer(Mistake::wrong_statement, cost::classic + 6, statement,
          "if (" + value + ") return true;");
    offer(Mistake::wrong_statement, cost::plausible, statement,
          "if (!(" + value + ")) return false;");
  }

  void add_exits() {
    if (!is_last()) return;
    const bool ends_branch = owner().kind == "IfStmt";
    for (const std::string& exit : exits_)
      offer(Mistake::missing_exit, ends_branch || owner().is_function() ? cost::common : cost::rare,
            after, exit);
  }

  void use_result() {
    const Syntax& call = node_.bare();
    const std::string value = proposals_.text(call);
    if (!call.is_call() || value.empty() ||
        proposals_.outline.named_in(call.child(0)).size() +
                proposals_.outline.named_in(call.child(1)).size() ==
            0) {
      return;
    }
    const auto use = [&](int price, const std::string& code) {
      offer(Mistake::dropped_result, price, statement, code);
    };
    if (call.type.kind == source::TypeKind::boolean && can_exit_by("return true;")) {
      use(cost::classic, "if (" + value + ") return true;");
      use(cost::classic + 1, "return " + value + ";");
    }
    if (call.type.kind == source::TypeKind::boolean && can_exit_by("return;"))
      use(cost::classic, "if (" + value + ") return;");
    if (is_integer(call.type) && can_exit_by("return 0;"))
      use(cost::common, "return " + value + ";");
    for (const Syntax* variable : variables_at(proposals_.tree, place_)) {
      const std::string& name = variable->name;
      if (variable->type.is_const) continue;
      if (variable->type.kind == source::TypeKind::boolean && !exits_.empty())
        offer(Mistake::missing_exit, cost::common, after,
              fmt::format("if ({}) {}", name, exits_.back()));
      if (!is_scalar(call.type) || plain_name(variable->type) != plain_name(call.type)) continue;
      use(cost::common, fmt::format("{} += {};", name, value));
      use(cost::common, fmt::format("{} = {};", name, value));
      for (const char* extreme : {"max", "min"})
        use(cost::plausible,
            fmt::format("{0} = {1}({0}, {2});", name, proposals_.library(extreme), value));
    }
  }

  /// A check belongs at the top of a loop or a function, after any declarations and other checks.
  void add_checks() {
    const bool follows_work =
        !stands_alone(place_) &&
        std::any_of(parent_.children.data(), &node_, [](const Syntax& earlier) {
          return earlier.kind != "DeclStmt" && earlier.kind != "IfStmt";
        });
    const bool is_first = stands_alone(place_) || &node_ == parent_.children.data();
    const bool is_opening = node_.kind == "DeclStmt" || node_.kind == "IfStmt";
    if (follows_work || (is_opening && !is_first) || owner().kind == "IfStmt") return;
    for (const Check& check : checks_at(proposals_, place_)) {
      int price = check.cost + 1;
      for (const std::string& exit : exits_) {
        if (owner().is_loop() && exit != "continue;" && check.cost > cost::plausible) continue;
        offer(check.skips_repeats ? Mistake::missing_skip : Mistake::missing_check, price, before,
              fmt::format("if ({}) {}", check.code, exit));
        price += 4;
      }
    }
  }

  void prepare_data() {
    const Syntax& function = *function_around(place_);
    const bool is_entry = function.name == proposals_.entry;
    const bool is_outermost = &parent_ == function.body();
    const bool is_first = is_outermost && &node_ == parent_.children.data();
    const bool starts_search = is_entry && proposals_.recurses(node_) && node_.kind != "DeclStmt";
    const bool is_result = node_.kind == "ReturnStmt" && is_entry && is_outermost;
    for (const Syntax* variable : variables_at(proposals_.tree, place_)) {
      const std::string& name = variable->name;
      const source::Type& type = variable->type;
      if (type.is_const) continue;
      const bool is_ordered = is_sequence(type) && !contains(type.text, "bool") &&
                              !contains(type.text, "Solution") && !contains(type.text, "*");
      const bool is_input = variable->kind == "ParmVarDecl";
      if (is_ordered && ((is_entry && is_first && is_input) || starts_search || is_result)) {
        const int price = is_result ? cost::plausible : is_first ? cost::classic + 8 : cost::common;
        const auto order = [&](int extra, const char* pattern) {
          offer(Mistake::missing_sort, price + extra, before,
                fmt::format(fmt::runtime(pattern), name), name);
        };
        order(0, "sort({0}.begin(), {0}.end());");
        order(3, "sort({0}.rbegin(), {0}.rend());");
        if (is_result) order(-1, "reverse({0}.begin(), {0}.end());");
      }
      if ((is_entry && is_first && variable->is_static) ||
          (owner().is_loop() && starts_search && !is_input))
        add_resets(name, type);
    }
  }

  void add_resets(const std::string& name, const source::Type& type) {
    if (is_container(type) && type.library_name != "bitset")
      offer(Mistake::missing_reset, cost::common, before, name + ".clear();", name);
    if (is_scalar(type)) {
      for (const char* start : {"0", "INT_MAX"})
        offer(Mistake::missing_reset, cost::common + 5, before,
              fmt::format("{} = {};", name, start), name);
    }
    if (type.kind == source::TypeKind::array) {
      offer(Mistake::missing_reset, cost::common + 5, before,
            fmt::format("memset({0}, 0, sizeof {0});", name), name);
    }
  }

  /// The same values in the other order.
  void turn_loop() {
    const Syntax& counter = node_.child(0).child(0);
    const Syntax& test = condition_of(node_);
    const Syntax& step = node_.child(3);
    if (counter.kind != "VarDecl" || plain_name(counter.type) != "int" || node_.from_macro ||
        test.operand(0).bare().target != counter.id || test.kind != "BinaryOperator" ||
        step.kind != "UnaryOperator") {
      return;
    }
    const std::string first = proposals_.text(counter.child(0));
    std::string last = proposals_.text(test.operand(1));
    const bool rises = step.name == "++";
    if (first.empty() || last.empty() || test.spelling.empty() || step.spelling.empty()) return;
    if (test.name.size() == 1) last += rises ? " - 1" : " + 1";
    const auto change = [&](const Syntax& part, std::string code, std::string type) {
      Ancestry place = place_;
      place.push_back(&part);
      return Change{value, part.spelling, std::move(code), std::move(place), std::move(type)};
    };
    proposals_.add(
        {Mistake::loop_order,
         cost::plausible + 1,
         {change(counter.child(0), last, "int"),
          change(test, fmt::format("{} {} {}", counter.name, rises ? ">=" : "<=", first), "bool"),
          change(step, counter.name + (rises ? "--" : "++"), "")},
         proposals_.line(node_),
         counter.name});
  }

  /// A `while` whose variables never move.
  void add_steps() {
    if (!is_last() || owner().kind != "WhileStmt") return;
    std::vector<std::string> names;
    any_node(condition_of(owner()), [&](const Syntax& part) {
      if (is_variable(part) && is_integer(part.type) && !part.type.is_const)
        names.push_back(part.name);
      return false;
    });
    for (const std::string& name : names) {
      for (const char* step : {"++;", "--;"})
        offer(Mistake::missing_statement, cost::common, after, name + step, name);
    }
    if (names.size() > 1)
      offer(Mistake::missing_statement, cost::common - 1, after,
            names[0] + "++; " + names[1] + "--;", names[0]);
  }

  /// A forgotten direction or branch is its neighbour with the signs turned.
  void add_mirror_image() {
    if (node_.kind != "IfStmt" && !proposals_.recurses(node_)) return;
    if (node_.is_loop() || code_.size() > longest_copy) return;
    const Tree& tree = proposals_.tree;
    const Span whole = whole_statement(tree, node_);
    walk(node_, [&](const Ancestry& path) {
      const Syntax& sum = *path.back();
      if (sum.kind != "BinaryOperator" || (sum.name != "+" && sum.name != "-") ||
          !is_integer(sum.type) || !is_integer(sum.child(0).type) || sum.from_macro ||
          sum.ends_in_macro) {
        return true;
      }
      offer(Mistake::missing_statement, cost::rare, after,
            fmt::format("{} {} {}", tree.on_one_line({whole.begin, sum.child(0).end}),
                        sum.name == "+" ? "-" : "+",
                        tree.on_one_line({sum.child(1).begin, whole.end})));
      return true;
    });
  }

  void move_elsewhere() {
    constexpr std::ptrdiff_t farthest = 5;
    const bool leaves_loop = any_node(node_, [](const Syntax& part) {
      return part.kind == "BreakStmt" || part.kind == "ContinueStmt";
    });
    const Span own = whole_statement(proposals_.tree, node_);
    for (const Ancestry& target : function_) {
      const std::ptrdiff_t distance = std::abs(&target - &place_);
      const Syntax& other = *target.back();
      const bool is_inside = other.begin >= own.begin && other.begin < own.end;
      const bool is_around = std::ranges::find(place_, &other) != place_.end();
      const bool is_sibling = target.end()[-2] == &parent_;
      const bool is_near =
          distance <= farthest || is_around || (is_sibling && std::abs(&other - &node_) <= 2);
      if (is_inside || !is_near || (stands_alone(target) && is_around) ||
          code_.size() > longest_copy || (leaves_loop && loop_around(target) == nullptr) ||
          !proposals_.fits_at(node_, target)) {
        continue;
      }
      for (const Change::Form form : {before, after}) {
        if ((!is_around && (form == before) != (other.begin < own.begin)) ||
            (form == after && is_exit(other)))
          continue;
        // A step is more often too late than too early, and a call is seldom the one out of place.
        const int price = (is_sibling || is_around ? cost::common : cost::plausible) +
                          (form == before && !proposals_.recurses(node_) ? 6 : 7);
        proposals_.add({Mistake::misplaced_statement,
                        price,
                        {proposals_.at_statement(statement, place_, ""),
                         proposals_.at_statement(form, target, code_)},
                        proposals_.line(node_)});
      }
    }
  }

  Proposals& proposals_;
  const Statements& function_;
  const Ancestry& place_;
  const Syntax& node_;
  const Syntax& parent_;
  std::string code_;
  std::vector<std::string> exits_;
};

}  // namespace

void propose_statements(Proposals& proposals, const Statements& function) {
  for (const Ancestry& place : function) StatementRepairs(proposals, function, place).propose();
}

}  // namespace judge::tutor
