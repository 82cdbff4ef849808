#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "bench/bench.hpp"

namespace judge::bench {
namespace {

/// Medians for one file, in milliseconds, by name.
using Figures = std::map<std::string, double>;

constexpr const char* phase_names[] = {"checked_compile", "optimised_compile", "link",
                                       "checked_run",     "optimised_run",     "read"};

/// The baseline and the judge take turns, so that a slow spell of the machine hits both.
Figures measure(Bench& bench, const kit::Problem& problem, const std::string& source, int rounds) {
  bench.judge({"submit", problem.slug, bench.save_edited("a.cpp", source)});
  std::map<std::string, std::vector<double>> samples;
  for (int round = 0; round < rounds; ++round) {
    samples["baseline"].push_back(bench.baseline_ms(problem, source));
    const Words submit{"submit", problem.slug, bench.save_edited("a.cpp", source), "--json"};
    const Timed edited = bench.judge(submit);
    const Json phases = edited.json()["phases_ms"];
    for (const char* name : phase_names) samples[name].push_back(phases[name]);
    samples["submit"].push_back(edited.wall_ms);
    const auto lane_ms = [&](const std::string& build) {
      return phases[build + "_compile"].get<double>() + phases[build + "_run"].get<double>();
    };
    samples["wait outside the phases"].push_back(
        edited.wall_ms -
        std::max(phases["read"].get<double>() + lane_ms("checked"), lane_ms("optimised")) -
        phases["link"].get<double>());
    samples["judge's own CPU"].push_back(edited.own_cpu_ms);
    samples["unchanged"].push_back(bench.judge(submit).wall_ms);
    samples["run"].push_back(
        bench.judge({"run", problem.slug, bench.save_edited("a.cpp", source)}).wall_ms);
  }
  Figures figures;
  for (const auto& [name, values] : samples) figures[name] = median(values);
  return figures;
}

class Table {
 public:
  Table() { fmt::print("| File | Baseline | submit | run | unchanged |\n|---|--:|--:|--:|--:|\n"); }

  void add(const std::string& label, Figures figures) {
    fmt::print("| {} | {:.0f} ms |", label, figures["baseline"]);
    for (const char* way : ways) {
      ratios_[way].push_back(figures["baseline"] / figures[way]);
      fmt::print(" {:.0f} ms, {:.1f}x |", figures[way], ratios_[way].back());
    }
    fmt::print("\n");
    for (const auto& [name, value] : figures) sums_[name] += value;
  }

  void finish() {
    fmt::print("| **geometric mean** | |");
    for (const char* way : ways) fmt::print(" **{:.1f}x** |", geometric_mean(ratios_[way]));
    fmt::print("\n| **worst** | |");
    for (const char* way : ways) fmt::print(" {:.1f}x |", std::ranges::min(ratios_[way]));
    fmt::print("\n\n| Phase | Mean | Of a submit |\n|---|--:|--:|\n");
    for (const auto& [name, sum] : sums_) {
      fmt::print("| {} | {:.1f} ms | {:.0f}% |\n", name,
                 sum / static_cast<double>(ratios_["run"].size()), 100 * sum / sums_["submit"]);
    }
  }

 private:
  static constexpr const char* ways[] = {"submit", "run", "unchanged"};
  std::map<std::string, std::vector<double>> ratios_;
  Figures sums_;
};

}  // namespace

void time_verdicts(Bench& bench) {
  Table table;
  for (const kit::Problem& problem : bench.problems()) {
    table.add(problem.slug, measure(bench, problem, reference_of(problem), 3));
  }
  table.finish();
}

void time_blind_files(Bench& bench) {
  Table table;
  for (const fs::path& file : list_folder(fs::path(testing::shipped_kit) / "judge/bench/files")) {
    const std::string name = file.stem();
    const auto problem =
        std::ranges::find(bench.problems(), name.substr(0, name.find('.')), &kit::Problem::slug);
    if (problem != bench.problems().end())
      table.add(name, measure(bench, *problem, read_bytes(file).value(), 1));
  }
  table.finish();
}

void time_wrong_files(Bench& bench) {
  std::vector<double> ratios;
  fmt::print("| File | Baseline | The verdict's line |\n|---|--:|--:|\n");
  for (const kit::Problem& problem : bench.problems()) {
    const std::vector<kit::Approach> approaches = kit::load_approaches(problem);
    const auto wrong = std::ranges::find(approaches, "WA", &kit::Approach::verdict);
    if (wrong == approaches.end()) continue;
    bench.judge({"submit", problem.slug, bench.save_edited("a.cpp", reference_of(problem))});
    const double baseline_ms = bench.baseline_ms(problem, wrong->source);
    const Words submit{"submit", problem.slug, bench.save_edited("a.cpp", wrong->source)};
    const Stopwatch stopwatch;
    const auto child = bench.start(submit);
    if (!child->prints("WA  ")) throw std::runtime_error(wrong->path.string() + " did not get WA");
    const double verdict_ms = stopwatch.elapsed_ms();
    child->finish();
    ratios.push_back(baseline_ms / verdict_ms);
    fmt::print("| {}/{} | {:.0f} ms | {:.0f} ms, {:.1f}x |\n", problem.slug,
               wrong->path.stem().string(), baseline_ms, verdict_ms, ratios.back());
  }
  fmt::print("| **geometric mean** | | **{:.1f}x** |\n| **worst** | | {:.1f}x |\n",
             geometric_mean(ratios), std::ranges::min(ratios));
}

void time_styles(Bench& bench) {
  const std::string own_includes =
      "#include <algorithm>\n#include <bits/stdc++.h>\n#include <vector>\nusing namespace std;\n";
  Table table;
  for (const kit::Problem& problem : bench.problems()) {
    for (const kit::Approach& approach : kit::load_approaches(problem)) {
      if (!approach.accepted()) continue;
      table.add(problem.slug + "/" + approach.path.stem().string(),
                measure(bench, problem, own_includes + approach.source, 1));
    }
  }
  table.finish();
}

}  // namespace judge::bench
