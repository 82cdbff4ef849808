#include "tutor/turning_point.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tutor/repairs/proposals.hpp"

namespace judge::tutor {
namespace {

constexpr std::size_t most_values = 6;
constexpr std::size_t longest_value = 60;

/// The choices made so far, what the code at the place reads, and which call this is.
std::vector<std::string> names_to_show(const Proposals& code, const Repair& repair) {
  const Change& change = repair.changes.front();
  const Syntax& focus =
      change.form == Change::Form::value ? expression_of(change) : *change.place.back();
  const Syntax& user = user_of(change.place);
  const Syntax* function = function_around(change.place);
  std::vector<std::pair<int, const Syntax*>> ranked;
  for (const Syntax* variable : variables_at(code.tree, change.place)) {
    const auto is_it = [&](const Syntax& node) { return node.target == variable->id; };
    const bool is_path = function != nullptr && any_node(*function, [&](const Syntax& node) {
                           return method_of(node) == "pop_back" && is_it(object_of(node));
                         });
    const bool is_plain = is_scalar(variable->type) || plain_name(variable->type) == "TreeNode *";
    const bool is_small = is_plain || is_container(variable->type);
    const bool is_named = (any_node(focus, is_it) && !focus.is_loop()) ||
                          (!user.kind.ends_with("Stmt") && any_node(user, is_it));
    if (variable->is_unset || !(is_small || variable->type.kind == source::TypeKind::array))
      continue;
    if (variable->name == repair.subject || is_path) {
      ranked.emplace_back(0, variable);
    } else if (is_named && is_small) {
      ranked.emplace_back(is_plain ? 1 : 2, variable);
    } else if (is_plain && variable->kind == "ParmVarDecl" && variable->begin > function->begin) {
      ranked.emplace_back(3, variable);
    }
  }
  std::ranges::stable_sort(
      ranked, {}, [](const auto& entry) { return std::pair(entry.first, entry.second->begin); });
  std::vector<std::string> names;
  for (const auto& [rank, variable] : ranked) {
    if (names.size() < most_values) names.push_back(variable->name);
  }
  const bool is_part =
      !repair.subject.empty() && std::ranges::find(names, repair.subject) == names.end();
  if (is_part && repair.mistake == Mistake::missing_undo)
    names.insert(names.begin(), repair.subject);
  return names;
}

}  // namespace

const Syntax& expression_of(const Change& change) {
  const Ancestry& place = change.place;
  for (std::size_t level = place.size() - 1; level > 0 && !place[level]->kind.ends_with("Stmt");
       --level) {
    if (&condition_of(*place[level - 1]) == place[level]) return place[level]->bare();
  }
  // A lone constant means little without what it is a part of.
  const Syntax& user = user_of(place);
  return place.back()->children.empty() && user.kind == "BinaryOperator" && !is_assignment(user)
             ? user
             : *place.back();
}

std::optional<TurningPoint> find_turning_point(judging::Submission& submission,
                                               const Exercises& exercises, const Repair& repair,
                                               const sandbox::StopCheck& stop) {
  // Half of a move, or of a loop's heading, is no run of the file as written.
  if (repair.needs_own_build() || repair.changes.size() > 1) return std::nullopt;
  const Proposals code(submission.tree(stop), "");
  const Change& change = repair.changes.front();
  const std::vector<std::string> names = names_to_show(code, repair);
  std::vector<std::string> shown = names;
  TurningPoint point;
  if (change.form == Change::Form::value) {
    const Syntax& expression = expression_of(change);
    point.expression = code.text(expression);
    const bool is_test = &expression != change.place.back()
                             ? expression.type.kind == source::TypeKind::boolean
                             : change.type == "bool";
    if (!point.expression.empty() && code.is_pure(expression) &&
        (is_test || is_scalar(expression.type)))
      shown.push_back((is_test ? "(bool)(" : "(") + point.expression + ")");
  }
  Bench bench(submission.comparer(), code.tree, {&repair}, stop, &shown);
  if (!bench.is_built()) return std::nullopt;
  const Exercise& exercise = exercises.shown();
  const auto from = [&](long visit) {
    return exercises.run(bench, exercise, {.repair = &repair, .first_visit = visit});
  };
  if (!from(1).passed) return std::nullopt;
  long in_time = 1;
  long too_late = exercises.run(bench, exercise, {}).visits + 1;
  // Doubling first finds an early moment, which is easier to follow.
  while (too_late - in_time > 1) {
    const long middle = std::min(2 * in_time, (in_time + too_late) / 2);
    (from(middle).passed ? in_time : too_late) = middle;
  }
  point.afterwards = from(too_late);
  exercises.run(bench, exercise, {.shown_visit = in_time});
  const std::vector<std::string> values = bench.shown_values();
  for (std::size_t index = 0; index < std::min(values.size(), names.size()); ++index) {
    if (values[index].size() <= longest_value && names[index] != point.expression)
      point.values.push_back(names[index] + "=" + values[index]);
  }
  if (values.size() > names.size()) point.result = values.back();
  return point;
}

}  // namespace judge::tutor
