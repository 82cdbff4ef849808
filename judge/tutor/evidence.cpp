#include "tutor/evidence.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "trace/trace.hpp"
#include "tutor/repairs/proposals.hpp"

namespace judge::tutor {
namespace {

void for_each_statement(const Tree& tree, const std::function<void(const Ancestry&)>& visit) {
  walk_running_code(tree.root(), [&](const Ancestry& place) {
    const std::string& kind = place.back()->kind;
    if (is_statement(place) && kind != "CompoundStmt" && kind != "CaseStmt" &&
        kind != "DefaultStmt")
      visit(place);
  });
}

std::size_t times_run(const Exercises& exercises, const Syntax& statement, bool passed) {
  return std::ranges::count_if(exercises.all(), [&](const Exercise& exercise) {
    return exercise.own.passed == passed && exercise.counts[statement.statement] > 0;
  });
}

/// The `if` or the loop that decides whether a statement runs; null if none does.
const Syntax* decider_of(const Ancestry& place) {
  const Syntax& owner = stands_alone(place) ? *place.end()[-2] : *place.end()[-3];
  return owner.kind == "IfStmt" || owner.is_loop() ? &owner : nullptr;
}

}  // namespace

std::optional<Clue> clue_from_trace(judging::Submission& submission, const std::string& input,
                                    const sandbox::StopCheck& stop) {
  try {
    const trace::Trace traced =
        trace::record_trace(submission.examiner(), submission.source(), input, stop);
    for (const trace::Finding& finding : traced.findings) {
      if (finding.kind == trace::Finding::Kind::repeated_answer)
        return Clue{finding.line, finding.text, "duplicates"};
      if (finding.kind == trace::Finding::Kind::repeated_call &&
          traced.verdict != execution::Verdict::wrong_answer)
        return Clue{finding.line, finding.text, "memoising"};
      if (finding.kind == trace::Finding::Kind::missing_undo)
        return Clue{finding.line, finding.text, "basics"};
    }
  } catch (const InputError&) {
    return std::nullopt;  // The file is too unusual to trace.
  }
  return std::nullopt;
}

std::optional<Clue> clue_from_coverage(const Tree& tree, const Exercises& exercises) {
  constexpr std::size_t fewest_passing = 3;
  const std::size_t passing = exercises.all().size() - exercises.failing();
  std::optional<Clue> best;
  std::size_t fewest = (passing / 4) + 1;
  if (passing < fewest_passing || exercises.failing() == 0) return best;
  for_each_statement(tree, [&](const Ancestry& place) {
    const Syntax& statement = *place.back();
    const std::size_t harmless = times_run(exercises, statement, true);
    if (times_run(exercises, statement, false) < exercises.failing() || harmless >= fewest) return;
    fewest = harmless;
    const int line = tree.line_of(statement.begin);
    best = Clue{line, fmt::format("On line {}, `{}` runs on every small input that fails ({}), and "
                                  "on {} of the {} that pass.",
                                  line, shorten(tree.on_one_line(statement.span()), 50),
                                  exercises.failing(), harmless, passing)};
  });
  return best;
}

std::optional<Clue> clue_from_dead_code(const Tree& tree, const Exercises& exercises) {
  constexpr std::size_t fewest_inputs = 4;
  std::optional<Clue> first;
  const auto runs = [&](const Syntax& statement) {
    return times_run(exercises, statement, true) + times_run(exercises, statement, false);
  };
  for_each_statement(tree, [&](const Ancestry& place) {
    const Syntax* decider = decider_of(place);
    if (first || decider == nullptr || runs(*place.back()) > 0 || runs(*decider) < fewest_inputs)
      return;
    const int line = tree.line_of(decider->begin);
    first = Clue{line, fmt::format("`{}` never runs on {}, although line {} is reached.",
                                   shorten(tree.on_one_line(place.back()->span()), 50),
                                   count_of(exercises.all().size(), "small input"), line)};
  });
  return first;
}

std::optional<Clue> clue_from_work(const Tree& tree, const Exercises& exercises) {
  const auto slow = std::ranges::find(exercises.all(), Ending::out_of_fuel,
                                      [](const Exercise& each) { return each.own.ending; });
  const auto heaviest =
      slow != exercises.all().end()
          ? slow
          : std::ranges::max_element(exercises.all(), {},
                                     [](const Exercise& each) { return each.own.steps; });
  if (heaviest == exercises.all().end()) return std::nullopt;
  const Proposals code(tree, "");
  const Syntax* busiest = nullptr;
  std::pair<bool, unsigned> most{};
  for_each_statement(tree, [&](const Ancestry& place) {
    const Syntax& statement = *place.back();
    const bool is_call = statement.kind == "IfStmt"
                             ? code.recurses(condition_of(statement))
                             : !statement.is_loop() && code.recurses(statement);
    const unsigned count = heaviest->counts[statement.statement];
    if (const std::pair rank(is_call && count > 1, count); rank > most) {
      most = rank;
      busiest = &statement;
    }
  });
  if (busiest == nullptr) return std::nullopt;
  const int line = tree.line_of(busiest->begin);
  return Clue{line,
              fmt::format("The {} that runs most often is on line {}: {}{} on one small input.",
                          most.first ? "recursive call" : "statement", line,
                          slow == heaviest ? "at least " : "", count_of(most.second, "time")),
              "pruning"};
}

}  // namespace judge::tutor
