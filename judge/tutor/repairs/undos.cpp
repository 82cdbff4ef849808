#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "tutor/repairs/proposals.hpp"

namespace judge::tutor {
namespace {

std::vector<std::string> inverse_calls(const Proposals& proposals, const Syntax& call,
                                       const Ancestry& place) {
  const std::string method = method_of(call);
  const Syntax& object = object_of(call);
  const std::string name = proposals.text(object);
  const std::string argument = proposals.text(call.child(1));
  const bool is_set = object.type.library_name.ends_with("set") && call.children.size() == 2;
  if (method == "push_back" || method == "emplace_back") return {name + ".pop_back();"};
  if (method == "push") return {name + ".pop();"};
  if (method == "set") return {fmt::format("{}.reset({});", name, argument)};
  if (method == "insert" && is_set) return {fmt::format("{}.erase({});", name, argument)};
  if (method == "erase" && is_set && !contains(call.child(1).type.text, "iterator"))
    return {fmt::format("{}.insert({});", name, argument)};
  std::vector<std::string> found;
  if (method != "pop_back") return found;
  for (const Syntax* saved : variables_at(proposals.tree, place)) {
    if (plain_name(object.type).starts_with("std::vector<" + plain_name(saved->type) + ">") ||
        (object.type.library_name == "basic_string" && is_character(saved->type))) {
      found.push_back(fmt::format("{}.push_back({});", name, saved->name));
    }
  }
  return found;
}

/// What a place may have held before it was assigned: a blank, or a copy in a local.
std::vector<std::string> earlier_values(const Proposals& proposals, const Syntax& assignment,
                                        const Ancestry& place) {
  const Syntax* assigned = &assignment.operand(1).bare();
  while (assigned->operation() == "=") assigned = &assigned->operand(1).bare();
  if (assigned->kind == "CXXBoolLiteralExpr")
    return {proposals.text(*assigned) == "true" ? "false" : "true"};
  const source::Type& type = assignment.operand(0).type;
  std::vector<std::string> values;
  for (const Syntax* saved : variables_at(proposals.tree, place)) {
    if (saved->kind == "VarDecl" && plain_name(saved->type) == plain_name(type) &&
        any_node(*saved, [&](const Syntax& part) {
          return part.target != 0 && part.target == root_variable(assignment.operand(0)).target;
        }))
      values.push_back(saved->name);
  }
  if (is_integer(type)) values.insert(values.end(), {"0", "-1", "1"});
  if (is_character(type)) {
    any_node(proposals.tree.root(), [&](const Syntax& node) {
      if (node.kind == "CharacterLiteral") values.push_back(proposals.text(node));
      return false;
    });
  }
  // What was compared with the place before it was marked.
  any_node(*function_around(place), [&](const Syntax& node) {
    if ((node.operation() == "==" || node.operation() == "!=") && is_scalar(type) &&
        proposals.text(node.operand(0)) == proposals.text(assignment.operand(0)) &&
        proposals.is_pure(node) && proposals.fits_at(node, place))
      values.push_back(proposals.text(node.operand(1)));
    return false;
  });
  std::erase(values, proposals.text(*assigned));
  std::erase(values, "");
  return values;
}

/// Statements that may take back `change`, the likeliest first.
std::vector<std::string> inverses_of(const Proposals& proposals, const Syntax& change,
                                     const Ancestry& place) {
  static const std::map<std::string, std::string> opposites{
      {"+=", "-="}, {"-=", "+="}, {"*=", "/="}, {"|=", "^="}, {"^=", "^="}};
  const Syntax& changed = *changed_by(change);
  const std::string name = proposals.text(changed);
  if (name.empty() || !proposals.is_pure(changed)) return {};
  if (!method_of(change).empty()) return inverse_calls(proposals, change, place);
  const std::string operation = change.operation();
  if (operation.empty()) return {proposals.text(change) + ";"};
  if (operation == "++" || operation == "--") return {name + (operation == "++" ? "--;" : "++;")};
  const std::string amount = proposals.text(change.operand(1));
  std::vector<std::string> found;
  if (operation == "=") {
    for (const std::string& value : earlier_values(proposals, change, place))
      found.push_back(fmt::format("{} = {};", name, value));
  } else if (operation == "+=" && changed.type.library_name == "basic_string") {
    found.push_back(name + ".pop_back();");
    if (!is_character(change.operand(1).type))
      found.push_back(fmt::format("{0}.resize({0}.size() - string({1}).size());", name, amount));
  } else if (is_scalar(changed.type) && opposites.contains(operation) &&
             proposals.is_pure(change.operand(1))) {
    found.push_back(fmt::format("{} {} {};", name, opposites.at(operation), amount));
  }
  return found;
}

struct Choice {
  const Ancestry* place;
  const Syntax* change;
};

std::vector<Choice> choices_in(const Statements& function) {
  std::vector<Choice> choices;
  for (const Ancestry& place : function) {
    // Each link of `a = b = true` is a choice.
    for (const Syntax* node = &place.back()->bare(); changed_by(*node) != nullptr;
         node = &node->operand(1).bare()) {
      choices.push_back({&place, node});
      if (node->operation() != "=") break;
    }
  }

  return choices;
}

/// The inverses that may belong at one statement.
class UndoSite {
 public:
  UndoSite(Proposals& proposals, const Ancestry& place)
      : proposals_(proposals),
        place_(place),
        node_(*place.back()),
        recurses_(proposals.recurses(node_) && node_.kind != "DeclStmt") {}

  void propose(const std::vector<Choice>& choices) {
    for (const Choice& choice : choices) {
      if (!proposals_.fits_at(*choice.change, place_)) continue;
      const std::vector<std::string> inverses = inverses_of(proposals_, *choice.change, place_);
      if (node_.begin > choice.place->back()->begin) {
        add_undos(choice, inverses);
        // An undo that takes back less than was done.
        const Syntax* changed = changed_by(node_.bare());
        if (is_beside(choice) && changed != nullptr &&
            proposals_.text(*changed) == subject_of(choice))
          add_each(Mistake::wrong_statement, cost::classic + 9, statement, choice, inverses);
      } else if (recurses_) {
        // The undo is there, and the choice is not.
        add_each(Mistake::missing_statement, cost::common + (is_beside(choice) ? 0 : 8), before,
                 choice, inverses);
      }
    }
    if (all_undos_ && recurses_) proposals_.add(std::move(*all_undos_));
  }

 private:
  using enum Change::Form;

  bool is_beside(const Choice& choice) const { return place_.end()[-2] == choice.place->end()[-2]; }
  std::string subject_of(const Choice& choice) const {
    return proposals_.text(*changed_by(*choice.change));
  }

  void add_each(Mistake mistake, int price, Change::Form form, const Choice& choice,
                const std::vector<std::string>& inverses) {
    for (const std::string& inverse : inverses)
      proposals_.add({mistake,
                      price,
                      {proposals_.at_statement(form, place_, inverse)},
                      proposals_.line(node_),
                      subject_of(choice)});
  }

  void add_undos(const Choice& choice, const std::vector<std::string>& inverses) {
    const bool leaves =
        node_.kind == "ReturnStmt" || node_.kind == "ContinueStmt" || node_.kind == "BreakStmt";
    const bool is_last = !stands_alone(place_) && &node_ == &place_.end()[-2]->children.back();
    const bool is_usual = leaves || recurses_ || is_last;
    if (inverses.empty() || (!is_usual && !is_beside(choice))) return;
    const int price =
        cost::classic + (is_beside(choice) ? 0 : 7) + (recurses_ ? 0 : 2) + (is_usual ? 0 : 15);
    const auto undo = [&](int its_price, const std::string& inverse) {
      return Repair{Mistake::missing_undo,
                    its_price,
                    {proposals_.at_statement(leaves ? before : after, place_, inverse)},
                    proposals_.line(*choice.place->back()),
                    subject_of(choice)};
    };
    for (const std::string& inverse : inverses) proposals_.add(undo(price, inverse));
    if (!is_beside(choice)) return;
    if (all_undos_) {
      all_undos_->changes.front().code += " " + inverses.front();
    } else {
      all_undos_ = undo(cost::common, inverses.front());
    }
  }

  Proposals& proposals_;
  const Ancestry& place_;
  const Syntax& node_;
  bool recurses_;
  std::optional<Repair> all_undos_;  ///< Of every choice in this block, at once.
};

}  // namespace

void propose_undos(Proposals& proposals, const Statements& function) {
  const std::vector<Choice> choices = choices_in(function);
  for (const Ancestry& place : function) UndoSite(proposals, place).propose(choices);
}

}  // namespace judge::tutor
