#include "trace/growth.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "trace/probed_build.hpp"

namespace judge::trace {
namespace {

using toolchain::Flavour;

constexpr std::chrono::milliseconds limit_of_a_run(1000);
constexpr double slow_ms = 100;  ///< No larger size follows a run that takes this long.

/// Every size up to 20, and then ever larger steps, for as long as the inputs are valid.
void choose_sizes(judging::Examiner& examiner, Growth& growth) {
  constexpr int every_size_until = 20;
  constexpr int largest = 200;
  for (int size = 1; size <= largest; size += size < every_size_until ? 1 : size / 10 * 2) {
    const std::optional<std::string> input = examiner.spec().growth_input(size);
    if (!input) break;
    if (examiner.spec().violation(*input)) {
      if (!growth.sizes.empty() || size >= every_size_until) break;
    } else if (growth.inputs.empty() || *input != growth.inputs.back()) {
      growth.sizes.push_back(size);
      growth.inputs.push_back(*input);
    }
  }
  if (growth.sizes.empty()) {
    throw InputError(fmt::format(
        "{0} has no input that grows with a size n: its spec.cpp defines no valid growth_input.\n"
        "`judge trace {0}` counts the calls on one input.",
        growth.problem.slug));
  }
}

Fit fit_curve(const Curve& curve, const std::vector<int>& sizes) {
  constexpr double least_reliable_ms = 0.2;
  std::vector<Sample> samples;
  for (std::size_t index = 0; index < curve.measurements.size(); ++index) {
    const Measurement& measured = curve.measurements[index];
    if (curve.is_recursive && measured.calls > 0)
      samples.push_back({sizes[index], static_cast<double>(measured.calls)});
    if (!curve.is_recursive && measured.time_ms >= least_reliable_ms)
      samples.push_back({sizes[index], measured.time_ms});
  }
  return fit_growth(samples);
}

struct Series {
  Curve curve;
  std::vector<std::string> outputs;
  std::string compile_error;
};

Series run_series(judging::Examiner& examiner, const source::Source& source, const Growth& growth,
                  const sandbox::StopCheck& stop) {
  judging::Submission submission(examiner, source);
  const ProbedBuild counting(submission, Detail::counts, Flavour::optimised, stop);
  Series series{.compile_error = counting.compile_error()};
  if (!series.compile_error.empty()) return series;
  Curve& curve = series.curve;
  curve.is_recursive = !counting.program().functions.empty();
  const auto plain = submission.build(Flavour::optimised, stop).module;
  for (const std::string& input : growth.inputs) {
    execution::Solver solver(examiner.toolchain(), examiner.problem(), plain);
    ProbedRun counted{solver.call(input, limit_of_a_run, stop)};
    const double time_ms = counted.outcome.time_ms;
    if (counted.outcome.output && curve.is_recursive)
      counted = counting.run(input, 5 * limit_of_a_run, stop);
    if (!counted.outcome.output) {
      const execution::Verdict verdict = counted.outcome.verdict;
      curve.note = fmt::format(
          "{} at n = {}.",
          verdict == execution::Verdict::time_limit ? "Stopped after a second" : title_of(verdict),
          growth.sizes[curve.measurements.size()]);
      break;
    }
    curve.measurements.push_back({counted.totals.calls, counted.totals.max_depth, time_ms});
    series.outputs.push_back(std::move(*counted.outcome.output));
    if (time_ms > slow_ms) break;
  }
  curve.fit = fit_curve(curve, growth.sizes);
  return series;
}

/// A search that is small because it is wrong must not pass for a good one.
void mark_wrong_answers(judging::Examiner& examiner, const Series& yours, const Series& reference,
                        Growth& growth) {
  for (std::size_t index = std::min(yours.outputs.size(), reference.outputs.size()); index-- > 0;) {
    const kit::Case entry{
        .input = growth.inputs[index],
        .answer = kit::Answer::of(reference.outputs[index], growth.problem.comparison)};
    growth.yours.measurements[index].is_wrong = !examiner.accepts(entry, yours.outputs[index]);
  }
  const auto& measured = growth.yours.measurements;
  if (const auto wrong = std::ranges::find(measured, true, &Measurement::is_wrong);
      wrong != measured.end()) {
    growth.yours.note =
        fmt::format("Wrong answer, first at n = {}.{}{}", growth.sizes[wrong - measured.begin()],
                    growth.yours.note.empty() ? "" : " ", growth.yours.note);
  }
}

}  // namespace

Growth measure_growth(judging::Examiner& examiner, const source::Source& source,
                      const sandbox::StopCheck& stop) {
  Growth growth{.problem = examiner.problem()};
  choose_sizes(examiner, growth);
  const fs::path path = growth.problem.file("reference.cpp");
  const source::Source sources[] = {source, {path.string(), kit::read_kit_text(path)}};
  Series series[2];
  parallel_for(2, 2, [&](std::size_t index) {
    series[index] = run_series(examiner, sources[index], growth, stop);
  });
  const auto& [yours, reference] = series;
  if (!reference.compile_error.empty())
    throw Fault(fmt::format("{} does not compile. {}", path.string(), reference.compile_error));
  if (!yours.compile_error.empty())
    return {.problem = growth.problem, .compile_error = "Compile error. " + yours.compile_error};
  growth.yours = yours.curve;
  growth.reference = reference.curve;
  mark_wrong_answers(examiner, yours, reference, growth);
  growth.sizes.resize(std::max(yours.outputs.size(), reference.outputs.size()));
  growth.inputs.resize(growth.sizes.size());
  return growth;
}

}  // namespace judge::trace
