#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "tutor/repairs/proposals.hpp"

namespace judge::tutor {
namespace {

constexpr std::size_t compared_numbers = 5;

class CheckFinder {
 public:
  CheckFinder(const Proposals& proposals, const Ancestry& place)
      : proposals_(proposals),
        place_(place),
        function_(*function_around(place)),
        visible_(variables_at(proposals.tree, place)) {}

  std::vector<Check> find() {
    source::walk(function_, [&](const Ancestry& path) {
      from_marks(*path.back());
      return true;
    });
    from_loop();
    from_variables();
    return std::move(checks_);
  }

 private:
  void add(int price, std::string code, std::string opposite = "", bool skips_repeats = false) {
    if (opposite.empty()) opposite = "!(" + code + ")";
    if (std::ranges::find(checks_, code, &Check::code) == checks_.end())
      checks_.push_back({std::move(code), std::move(opposite), price, skips_repeats});
  }

  void compare(int price, const std::string& left, std::string_view by, const std::string& right) {
    static const std::map<std::string_view, std::string_view> opposites{
        {"<", ">="}, {">", "<="}, {">=", "<"}, {"==", "!="}, {"!=", "=="}};
    add(price, fmt::format("{} {} {}", left, by, right),
        fmt::format("{} {} {}", left, opposites.at(by), right));
  }

  bool can_copy(const Syntax& code) const {
    return !proposals_.text(code).empty() && proposals_.is_pure(code) &&
           proposals_.fits_at(code, place_);
  }

  /// What the function marks, it may have meant to look at.
  void from_marks(const Syntax& node) {
    const Syntax* changed = changed_by(node);
    if (node.operation() == "[]" && is_integer(node.type) && can_copy(node)) {
      compare(cost::rare + 2, proposals_.text(node), "==", "0");
      elements_.insert(proposals_.text(node));
    }
    if (changed == nullptr || !can_copy(*changed)) return;
    const std::string name = proposals_.text(*changed);
    if (method_of(node) == "insert" && changed->type.library_name.ends_with("set") &&
        node.children.size() == 2 && can_copy(node.child(1))) {
      const std::string test = fmt::format("{}.count({})", name, proposals_.text(node.child(1)));
      add(cost::common, test, "!" + test);
    } else if (changed->operation() == "[]" && !is_container(changed->type)) {
      const Syntax& mark = node.operand(1).bare();
      if (mark.kind == "CXXBoolLiteralExpr") {
        add(cost::common, name, "!" + name);
        flags_.insert(proposals_.text(changed->operand(0)));
      } else if (node.operation() == "=" && mark.kind.ends_with("Literal")) {
        compare(cost::common + 5, name, "==", proposals_.text(mark));
        compare(cost::plausible, name, "!=", proposals_.text(mark));
        if (is_integer(changed->type)) flags_.insert(proposals_.text(changed->operand(0)));
      } else if (is_integer(changed->type)) {
        compare(cost::common + 5, name, "==", "0");
      }
    } else if (is_variable(*changed) && changed->type.kind == source::TypeKind::boolean) {
      add(cost::common, name, "!" + name);
    }
  }

  /// Equal neighbours and leading zeros, in a loop over the choices.
  void from_loop() {
    const Syntax* loop = loop_around(place_);
    if (loop == nullptr || loop->kind != "ForStmt" || place_.back()->begin < loop->body()->begin)
      return;
    const Syntax& counter = loop->child(0).child(0);
    if (counter.kind != "VarDecl" || !is_integer(counter.type)) return;
    const std::string& index = counter.name;
    const std::string first = proposals_.text(counter.child(0));
    if (first.empty()) return;
    for (const Syntax* list : visible_) {
      if (!is_sequence(list->type) || contains(list->type.text, "<bool")) continue;
      const std::string& name = list->name;
      const std::string same = fmt::format("{0}[{1}] == {0}[{1} - 1]", name, index);
      if (contains(proposals_.tree.text_of(loop->span()), name + "[" + index + "]")) {
        add(cost::common, fmt::format("{} > {} && {}", index, first, same), "", true);
        for (const std::string& flags : flags_)
          add(cost::common, fmt::format("{0} > 0 && {1} && !{2}[{0} - 1]", index, same, flags), "",
              true);
        add(cost::plausible,
            fmt::format("{3}({0}.begin() + {1}, {0}.begin() + {2}, {0}[{2}])", name, first, index,
                        proposals_.library("count")),
            "", true);
      }
      if (list->type.library_name == "basic_string")
        add(cost::plausible, fmt::format("{0} > {1} && {2}[{1}] == '0'", index, first, name));
    }
    compare(cost::plausible, index, ">", first);
  }

  void from_variables() {
    std::vector<std::string> numbers;
    std::vector<std::string> sizes;
    for (const Syntax* variable : visible_) {
      const std::string& name = variable->name;
      const source::Type& type = variable->type;
      if (is_integer(type) && numbers.size() < compared_numbers) numbers.push_back(name);
      if (is_sequence(type)) {
        sizes.push_back("(int)" + name + ".size()");
        add(cost::plausible + 3, name + ".empty()", "!" + name + ".empty()");
      }
      if (type.library_name == "basic_string")
        add(cost::plausible, fmt::format("{0}.size() > 1 && {0}[0] == '0'", name));
      if (plain_name(type) == "TreeNode *") {
        for (const std::string& node : {name, name + "->left", name + "->right"})
          add(cost::common + 5, "!" + node, node);
        add(cost::common + 6, fmt::format("{0}->left || {0}->right", name),
            fmt::format("!{0}->left && !{0}->right", name));
      }
    }
    for (const std::string& number : numbers) {
      compare(cost::plausible + 6, number, "<", "0");
      compare(cost::rare, number, "==", "0");
      compare(cost::rare, number, "!=", "0");
      for (const std::string& other : numbers) {
        if (other == number) continue;
        compare(cost::rare + 3, number, ">", other);
        compare(cost::rare + 5, number, ">=", other);
        if (number < other) compare(cost::rare + 3, number, "==", other);
        if (number < other) compare(cost::rare + 3, number, "!=", other);
      }
      for (const std::string& size : sizes) {
        compare(cost::rare + 5, number, ">=", size);
        compare(cost::rare + 6, size, "!=", number);
      }
      for (const std::string& element : elements_) compare(cost::far_fetched, element, ">", number);
    }
  }

  const Proposals& proposals_;
  const Ancestry& place_;
  const Syntax& function_;
  std::vector<const Syntax*> visible_;
  std::set<std::string> flags_;
  std::set<std::string> elements_;
  std::vector<Check> checks_;
};

}  // namespace

bool consults_memo(const Proposals& proposals, const Ancestry& place) {
  const Syntax& owner = user_of(place);
  const Syntax& branch = owner.children.end()[owner.has_else ? -2 : -1];
  const Syntax& exit = branch.kind == "CompoundStmt" ? branch.child(0) : branch;
  const Syntax& function = *function_around(place);
  if (exit.kind != "ReturnStmt" || !proposals.recurses(function)) return false;
  return any_node(function, [&](const Syntax& node) {
    const Syntax* changed = changed_by(node);
    const int table = changed == nullptr ? 0 : root_variable(*changed).target;
    const auto names_it = [&](const Syntax& part) { return part.target == table; };
    return table != 0 && node.operation() == "=" && changed->operation() == "[]" &&
           any_node(exit, names_it) && any_node(*place.back(), names_it);
  });
}

std::vector<Check> checks_at(const Proposals& proposals, const Ancestry& place) {
  return CheckFinder(proposals, place).find();
}

}  // namespace judge::tutor
