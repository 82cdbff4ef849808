#include "tutor/bench/bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "base/text.hpp"
#include "source/glue.hpp"
#include "trace/embedded_assets.hpp"
#include "trace/values.hpp"
#include "tutor/embedded_probes.hpp"
#include "tutor/repairs/code.hpp"

namespace judge::tutor {
namespace {

using judge_bench_::Panel;

constexpr int most_builds = 5;
constexpr long work_of_a_call = 1000;
constexpr long work_of_a_process = 150'000;
constexpr long work_of_a_build = 1'000'000;
/// Fuel ends nearly every call. This is for one that is stuck inside the library.
constexpr std::chrono::milliseconds longest_call(500);

/// A static that is not a global cannot be named from outside, and so cannot be put back.
bool has_hidden_state(const Tree& tree) {
  return std::ranges::any_of(tree.root().children, [](const Syntax& outer) {
    return outer.kind != "VarDecl" && any_node(outer, [](const Syntax& node) {
             const bool is_table =
                 node.type.kind == source::TypeKind::array && node.child(0).children.size() > 1;
             return node.is_static && node.is_changeable && !is_table;
           });
  });
}

toolchain::Unit bench_unit(const kit::Signature& signature, const Tree& tree,
                           const std::string& text, bool is_watched) {
  toolchain::Unit unit = source::solution_unit(
      signature, text,
      fmt::format("#define JUDGE_STATEMENTS_ {}\n#include \"{}\"\nusing JudgeResult_ = {};\n",
                  std::min<std::size_t>(tree.statements().size(), judge_bench_::max_statements),
                  is_watched ? "witness.hpp" : "switchboard.hpp",
                  signature.result ? signature.result->name() : "void"));
  std::string restorer;
  for (const Syntax& global : tree.root().children) {
    if (global.kind == "VarDecl" && global.is_changeable && !global.type.is_reference &&
        !is_callable(global.type) &&
        !contains(tree.text_of({global.begin, global.spelling.begin + 1}), "Solution::"))
      restorer += fmt::format("judge_bench_::restore<{}>(); ", global.name);
  }
  unit.front().text += fmt::format(
      "bool judge_taken_ = judge_bench_::take_over<JudgeResult_>(judge_entry_, [] {{ {}}});\n",
      restorer);
  for (const EmbeddedFile& file : embedded_probes())
    unit.push_back({fs::path(file.path).filename(), std::string(file.text)});
  for (const std::string name : {"log_format.hpp", "snapshot.hpp"})
    unit.push_back({name, trace::asset("probe/" + name)});
  return unit;
}

/// The repairs at the place that the compiler refused: others there are likely to fail alike.
std::set<Span> refused_places(const Tree& tree, const source::Edits& edits,
                              std::string_view diagnostics,
                              const std::vector<const Repair*>& repairs) {
  std::string_view said = diagnostics.substr(
      std::min(diagnostics.size(), diagnostics.rfind('\n', diagnostics.find("error: ")) + 1));
  const std::vector<std::string_view> place =
      split(between(said, source::solution_file + std::string(":"), " "), ':');
  if (place.size() < 2) return {};
  const int line = static_cast<int>(leading_integer(place[0]).value_or(0));
  const int column = edits.original_column(tree.text(), line,
                                           static_cast<int>(leading_integer(place[1]).value_or(0)));
  const auto is_there = [&](std::size_t offset) {
    const std::size_t line_start = offset == 0 ? 0 : tree.text().rfind('\n', offset - 1) + 1;
    return tree.line_of(offset) == line && std::cmp_equal(offset - line_start + 1, column);
  };
  std::set<Span> exact;
  std::set<Span> on_the_line;
  for (const Repair* repair : repairs) {
    for (const Change& change : repair->changes) {
      if (is_there(change.form == Change::Form::after ? change.span.end : change.span.begin))
        exact.insert(change.span);
      if (tree.line_of(change.span.begin) == line) on_the_line.insert(change.span);
    }
  }
  return exact.empty() ? on_the_line : exact;
}

}  // namespace

Bench::Bench(judging::Comparer& comparer, const Tree& tree, std::vector<const Repair*> repairs,
             sandbox::StopCheck stop, const std::vector<std::string>* shown)
    : statement_count_(tree.statements().size()),
      stop_(std::move(stop)),
      needs_new_processes_(has_hidden_state(tree)) {
  judging::Examiner& examiner = comparer.examiner();
  for (int builds = 1;; ++builds) {
    work_ += work_of_a_build;
    switches_ = number_switches(repairs);
    const source::Edits edits =
        source::guards_for(tree, switch_edits(tree, switches_, shown)).edits;
    const toolchain::Build build =
        examiner.toolchain().build(bench_unit(examiner.problem().signature, tree,
                                              edits.applied_to(tree.text()), shown != nullptr),
                                   toolchain::Flavour::checked, stop_);
    if (build.module) {
      runner_.emplace(comparer, build.module, 0, panel_.descriptor());
      return;
    }
    if (repairs.empty() || shown != nullptr) return;
    const std::set<Span> refused = refused_places(tree, edits, build.diagnostics, repairs);
    std::erase_if(repairs, [&](const Repair* repair) {
      return refused.empty() || builds == most_builds ||
             std::ranges::any_of(repair->changes, [&](const Change& change) {
               return refused.contains(change.span);
             });
    });
  }
}

judge_bench_::Readings Bench::readings() const {
  judge_bench_::Readings readings;
  std::memcpy(&readings, panel_.read(offsetof(Panel, readings), sizeof readings).data(),
              sizeof readings);
  return readings;
}

Run Bench::call(const kit::Case& entry, const judge_bench_::Orders& orders) {
  const struct {
    judge_bench_::Orders orders;
    judge_bench_::Readings readings;
  } start{orders, {}};
  panel_.write(0, {reinterpret_cast<const char*>(&start), sizeof start});
  if (runner_.value().fresh()) work_ += work_of_a_process;
  judging::Trial trial = runner_.value().attempt(entry, longest_call, stop_);
  const judge_bench_::Readings seen = readings();
  Run run{.ending = trial.outcome.output ? seen.ending : Ending::died,
          .steps = std::clamp(seen.steps, 0L, orders.fuel + 1),
          .visits = std::clamp(seen.visits, 0L, orders.fuel)};
  work_ += work_of_a_call + run.steps +
           (trial.verdict == execution::Verdict::time_limit ? 5 * work_of_a_build : 0);
  if (run.ending != Ending::returned) return run;
  run.passed = trial.verdict == execution::Verdict::accepted;
  run.output = std::move(trial.outcome.output);
  return run;
}

Run Bench::run(const kit::Case& entry, const Experiment& experiment) {
  const auto number = [&](const Repair* repair) {
    return repair == nullptr ? -1 : switches_.at(repair);
  };
  judge_bench_::Orders orders{{number(experiment.repair), number(experiment.second)},
                              experiment.fuel};
  if (needs_new_processes_) runner_.value().restart();
  if (experiment.earlier != nullptr) {
    call(*experiment.earlier, orders);
    orders.keeps_globals = true;
  }
  orders.first_visit = experiment.first_visit;
  orders.shown_visit = experiment.shown_visit;
  return call(entry, orders);
}

std::vector<unsigned> Bench::counts() const {
  std::vector<unsigned> counts(statement_count_);
  const std::size_t kept = std::min<std::size_t>(counts.size(), judge_bench_::max_statements);
  const std::string bytes = panel_.read(offsetof(Panel, counts), kept * sizeof(unsigned));
  std::ranges::copy(bytes, reinterpret_cast<char*>(counts.data()));
  return counts;
}

std::vector<std::string> Bench::shown_values() const {
  const std::string bytes = panel_.read(offsetof(Panel, shown), readings().shown_bytes);
  trace::ValueTable table;
  std::vector<std::string> texts;
  unsigned size = 0;
  for (std::size_t at = 0; at + sizeof size <= bytes.size(); at += sizeof size + size) {
    std::memcpy(&size, bytes.data() + at, sizeof size);
    const int index = table.add(std::string_view(bytes).substr(at + sizeof size, size));
    texts.push_back(table.values()[index].text);
  }
  return texts;
}

}  // namespace judge::tutor
