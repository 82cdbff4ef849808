#include "judging/sighting.hpp"

#include <fmt/format.h>

#include <cstring>

#include "runtime/watch.hpp"
#include "sandbox/shared_file.hpp"
#include "source/glue.hpp"
#include "source/watch.hpp"

namespace judge::judging {
namespace {

using judge_watch_::Totals;

constexpr int share_of_time_limit = 10;
/// More than any search over a small input needs, and less than a copy at each level allows.
constexpr std::size_t endless_depth = 500;
/// More than a loop over the choices of one step takes.
constexpr std::size_t long_loop_rounds = 200;

/// A search that is deep but slow reached its greatest depth early on.
bool is_still_deepening(const Totals& totals) {
  return totals.depth >= endless_depth && totals.calls_at_max_depth >= totals.calls / 10 * 9;
}

}  // namespace

Sighting watch_run(Examiner& examiner, const source::Tree& tree, const std::string& input,
                   const sandbox::StopCheck& stop) {
  const kit::Problem& problem = examiner.problem();
  const source::Watch watch = source::watch_for(tree);
  if (watch.edits.empty()) return {};
  std::vector<unsigned long> counts(tree.statements().size());
  const toolchain::Build build = examiner.toolchain().build(
      source::solution_unit(
          problem.signature, watch.edits.applied_to(tree.text()),
          fmt::format("#define JUDGE_STATEMENTS_ {}\n#include \"runtime/watch.hpp\"\n",
                      counts.size())),
      toolchain::Flavour::optimised, stop);
  if (!build.module) return {};

  const std::size_t count_bytes = counts.size() * sizeof counts[0];
  const sandbox::SharedFile log(sizeof(Totals) + count_bytes);
  if (execution::Solver(examiner.toolchain(), problem, build.module, {.log = log.descriptor()})
          .call(input, problem.time_limit / share_of_time_limit, stop)
          .output) {
    return {};
  }
  Totals totals{};
  std::memcpy(&totals, log.read(0, sizeof totals).data(), sizeof totals);
  std::memcpy(counts.data(), log.read(sizeof totals, count_bytes).data(), count_bytes);

  Sighting sighting{.depth = totals.depth};
  std::size_t most_calls = 0;
  for (std::size_t statement = 0; statement < counts.size(); ++statement) {
    const std::size_t count = counts[statement];
    const int line = tree.line_of(tree.statements()[statement].begin);
    if (!watch.loops.contains(static_cast<int>(statement))) {
      if (count > most_calls && is_still_deepening(totals)) sighting.endless_call_line = line;
      most_calls = std::max(most_calls, count);
    } else if (count >= std::max(long_loop_rounds, sighting.rounds)) {
      sighting.loop_line = line;
      sighting.rounds = count;
    }
  }
  return sighting;
}

}  // namespace judge::judging
