#include "tutor/wording.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "explain/row_difference.hpp"
#include "tutor/repairs/code.hpp"

namespace judge::tutor {
namespace {

constexpr std::size_t longest_code = 70;

std::string quoted_code(const Tree& tree, const Syntax& node) {
  return "`" + shorten(tree.on_one_line(node.span()), longest_code) + "`";
}

/// What follows from the value of a whole condition.
std::string consequence(const Tree& tree, const Change& change, bool is_true) {
  const Syntax& test = expression_of(change);
  for (const Syntax* owner : change.place) {
    if (&condition_of(*owner).bare() != &test) continue;
    if (owner->is_loop()) return is_true ? ", so the loop goes on" : ", so the loop ends";
    if (owner->kind != "IfStmt") break;
    const Syntax* branch = &owner->children.end()[owner->has_else ? -2 : -1];
    if (branch->kind == "CompoundStmt" && branch->children.size() == 1) branch = &branch->child(0);
    const std::string what =
        branch->kind == "CompoundStmt" ? "its block" : quoted_code(tree, *branch);
    return fmt::format(", so {} {}", what, is_true ? "runs" : "is skipped");
  }
  return "";
}

std::string describe_expression(const Tree& tree, const Repair& repair,
                                const std::optional<TurningPoint>& point) {
  const Change& change = repair.changes.front();
  const std::string code = quoted_code(tree, expression_of(change));
  const bool is_known = point && !point->result.empty() && point->result != point->expression;
  const std::string effect = is_known ? consequence(tree, change, point->result == "true") : "";
  if (!effect.empty())
    return fmt::format("On line {}, {} is {}{}", repair.line, code, point->result, effect);
  const Syntax& user = user_of(change.place);
  const bool is_part = &expression_of(change) == change.place.back() &&
                       !user.kind.ends_with("Stmt") && user.end - user.begin <= longest_code &&
                       user.span() != change.span;
  const std::string what = is_part ? code + " in " + quoted_code(tree, user) : code;
  if (!is_known) return fmt::format("Line {} goes wrong at {}", repair.line, what);
  return fmt::format("On line {}, {} is {}, which is wrong here", repair.line, what,
                     shorten(point->result, longest_code));
}

/// The parameters that change from call to call, and that the test of a memo does not depend on.
std::string left_out_of_key(const Change& change) {
  const Syntax& function = *function_around(change.place);
  std::set<int> used;
  const std::function<bool(const Syntax&)> note = [&](const Syntax& node) {
    if (node.target == 0 || !used.insert(node.target).second) return false;
    any_node(*function.body(),
             [&](const Syntax& local) { return local.id == node.target && any_node(local, note); });
    return false;
  };
  any_node(*change.place.back(), note);
  std::vector<std::string> names;
  for (std::size_t index = 0; index + 1 < function.children.size(); ++index) {
    const Syntax& parameter = function.children[index];
    const bool varies = any_node(*function.body(), [&](const Syntax& call) {
      return call.kind.ends_with("CallExpr") && call.target == function.id &&
             call.operation().empty() && call.child(index + 1).bare().target != parameter.id;
    });
    if (varies && is_scalar(parameter.type) && !used.contains(parameter.id))
      names.push_back("`" + parameter.name + "`");
  }
  return names.empty() ? "" : ", under a key that leaves out " + join(names, " and ");
}

std::string describe_statement(const Tree& tree, const Repair& repair) {
  const Change& change = repair.changes.front();
  const Syntax& node = *change.place.back();
  const std::string code = quoted_code(tree, node);
  const int line = repair.line;
  const int there =
      tree.line_of(change.form == Change::Form::after ? change.span.end - 1 : change.span.begin);
  const char* side = change.form == Change::Form::after ? "after" : "before";
  const std::string& name = repair.subject;
  switch (repair.mistake) {
    case Mistake::needless_statement:
      return fmt::format("Line {} runs {}, which does harm there", line, code);
    case Mistake::misplaced_statement:
      return fmt::format("On line {}, {} runs at the wrong moment", line, code);
    case Mistake::missing_exit:
      return fmt::format("After {} on line {}, the code goes on although it should stop", code,
                         line);
    case Mistake::missing_check:
      return fmt::format("A case gets as far as line {} that should have been dealt with before it",
                         line);
    case Mistake::missing_skip:
      return fmt::format("Line {} lets through a choice that repeats an earlier one", line);
    case Mistake::missing_undo:
      return fmt::format("Line {} changes `{}`, and the change is not undone {} line {}", line,
                         name, change.form == Change::Form::after ? "after" : "before leaving on",
                         there);
    case Mistake::missing_sort:
      return fmt::format("At line {}, `{}` is not in the order that the rest relies on", line,
                         name);
    case Mistake::missing_reset:
      return fmt::format("At line {}, `{}` still holds what an earlier search left in it", line,
                         name);
    case Mistake::dropped_result:
      return fmt::format("Line {} throws away what {} returns", line, code);
    case Mistake::stale_memo:
      return fmt::format("Line {} answers from a result that was stored for another state{}", there,
                         left_out_of_key(change));
    case Mistake::loop_order:
      return fmt::format("The loop on line {} tries the values of `{}` in the wrong order", line,
                         name);
    case Mistake::copied:
      return fmt::format(
          "On line {}, `{}` is a copy, so what is done to it never reaches the original", line,
          name);
    case Mistake::shared:
      return fmt::format(
          "All calls share `{}`, from line {}, so one call sees what another left in it", name,
          line);
    case Mistake::narrow_type:
      return fmt::format("The type of `{}`, on line {}, is too narrow for its values", name, line);
    case Mistake::declaration:
      return fmt::format("The mistake is in how line {} declares `{}`", line, name);
    case Mistake::missing_statement:
      return fmt::format("A step is missing {} line {}{}", side, there,
                         name.empty() ? "" : ": `" + name + "` stays as it was");
    default:
      return fmt::format(
          "On line {}, {} is not the right step", line,
          change.form == Change::Form::text ? "`" + tree.on_one_line(change.span) + "`" : code);
  }
}

bool lists_answers(const kit::Problem& problem) {
  return problem.comparison != kit::Comparison::exact &&
         problem.comparison != kit::Comparison::checker;
}

}  // namespace

std::string describe_mistake(const Tree& tree, const Repair& repair,
                             const std::optional<TurningPoint>& point) {
  const bool is_expression =
      repair.mistake == Mistake::condition || repair.mistake == Mistake::value;
  const std::string what =
      is_expression ? describe_expression(tree, repair, point) : describe_statement(tree, repair);
  if (!point || point->values.empty()) return what + ".";
  return fmt::format("{}. At that moment {}.", what, join(point->values, ", "));
}

std::string describe_effect(const kit::Problem& problem, const Exercise& exercise,
                            const TurningPoint& point) {
  const Run& run = point.afterwards;
  if (run.ending == Ending::out_of_fuel)
    return "From there the search does far more work than it needs.";
  if (!run.output) return "That leads to a crash.";
  const std::string& expected = exercise.entry.answer.value().text;
  if (lists_answers(problem) && !expected.empty()) {
    const explain::RowDifference rows =
        explain::compare_rows(expected, *run.output, problem.comparison);
    const auto first = [](const std::vector<std::string_view>& all) {
      return shorten(all.front(), longest_code);
    };
    if (!rows.extra.empty()) return fmt::format("That lets in {}.", first(rows.extra));
    if (!rows.missing.empty()) return fmt::format("That loses {}.", first(rows.missing));
    if (!rows.duplicated.empty())
      return fmt::format("That gives {} a second time.", first(rows.duplicated));
  }
  if (problem.signature.answer_type().depth > 0 || problem.comparison == kit::Comparison::checker)
    return "";
  return fmt::format("That turns the answer from {} into {}.", shorten(expected, longest_code),
                     shorten(*run.output, longest_code));
}

std::string chapter_on(const Repair& repair, const kit::Problem& problem, const Exercise& failing) {
  const std::string& expected = failing.entry.answer.value().text;
  const bool repeats =
      lists_answers(problem) && failing.own.output && !expected.empty() &&
      !explain::compare_rows(expected, *failing.own.output, problem.comparison).duplicated.empty();
  switch (repair.mistake) {
    case Mistake::missing_undo:
    case Mistake::misplaced_statement:
    case Mistake::copied:
      return "basics";
    case Mistake::stale_memo:
      return "memoising";
    case Mistake::missing_skip:
      return "duplicates";
    case Mistake::missing_sort:
      return repeats ? "duplicates" : problem.family;
    default:
      return problem.family;
  }
}

}  // namespace judge::tutor
