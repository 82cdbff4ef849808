#include "judging/submission.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "judging/judging.hpp"
#include "source/glue.hpp"
#include "source/subscript_guards.hpp"

namespace judge::judging {

Report Submission::judge(const std::vector<kit::Case>& cases, const Options& options) {
  if (cases.empty()) throw Fault(examiner_.problem().slug + " has no cases to judge.");
  return Judging(*this, cases, options).run();
}

const toolchain::Build& Submission::build(toolchain::Flavour flavour,
                                          const sandbox::StopCheck& stop) {
  auto& build = builds_[static_cast<int>(flavour)];
  if (build) return *build;
  const auto build_from = [&](const std::string& text) {
    const toolchain::Unit unit = source::solution_unit(examiner_.problem().signature, text);
    return examiner_.toolchain().build(unit, flavour, stop);
  };
  if (flavour != toolchain::Flavour::optimised) {
    if (const std::string guarded = source::guard_subscripts(source_.text);
        guarded != source_.text) {
      // Only the file as written can earn a compile error.
      if (toolchain::Build made = build_from(guarded); made.module)
        return build.emplace(std::move(made));
    }
  }
  return build.emplace(build_from(source_.text));
}

bool Submission::accepts(const kit::Case& entry, std::string_view output) {
  constexpr std::size_t long_answer_bytes = 1024;
  if (output.size() < long_answer_bytes) return examiner_.accepts(entry, output);
  // Both builds give the same bytes, and knowing them again is far quicker than comparing.
  std::string key = fingerprint({entry.input, output});
  const std::scoped_lock lock(accepted_mutex_);
  if (accepted_.contains(key)) return true;
  if (!examiner_.accepts(entry, output)) return false;
  accepted_.insert(std::move(key));
  return true;
}

Trial Submission::attempt(execution::Solver& solver, const kit::Case& entry,
                          std::chrono::nanoseconds time_limit, const sandbox::StopCheck& stop) {
  Trial trial{solver.call(entry.input, time_limit, stop)};
  trial.verdict = trial.outcome.verdict;
  std::optional<std::string>& output = trial.outcome.output;
  if (!output || accepts(entry, *output)) return trial;
  trial.verdict = Verdict::wrong_answer;
  if (!well_formed(*output, examiner_.problem().signature.answer_type())) {
    trial.verdict = Verdict::runtime_error;
    output.reset();
    solver.restart();
  }
  return trial;
}

}  // namespace judge::judging
