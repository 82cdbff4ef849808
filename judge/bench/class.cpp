#include <fmt/core.h>

#include <numeric>

#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "bench/bench.hpp"

namespace judge::bench {

Words write_class(Bench& bench, const kit::Problem& problem, const fs::path& folder, int students) {
  std::vector<kit::Approach> models = kit::load_solutions(problem);
  // The baseline has no limits, so the other verdicts could crash it or keep it running for ever.
  std::erase_if(models,
                [](const auto& model) { return !model.accepted() && model.verdict != "WA"; });
  Words sources;
  for (int number = 0; number < students; ++number) {
    sources.push_back(models[number % models.size()].source);
    bench.save_edited(folder / fmt::format("student-{}.cpp", number), sources.back());
  }
  return sources;
}

void time_class(Bench& bench) {
  constexpr int students = 300;
  fmt::print("| Problem | Students | Baseline on all cores | grade |\n|---|--:|--:|--:|\n");
  for (const char* slug : {"n-queens", "combination-sum-ii", "word-search"}) {
    if (std::ranges::count(bench.problems(), slug, &kit::Problem::slug) == 0) continue;
    const kit::Problem problem = bench.problem(slug);
    const Words sources = write_class(bench, problem, slug, students);
    bench.judge({"submit", slug, problem.file("reference.cpp")});
    std::vector<double> times(sources.size());
    parallel_for(sources.size(), core_count(), [&](std::size_t index) {
      times[index] = bench.baseline_ms(problem, sources[index]);
    });
    const double baseline =
        std::reduce(times.begin(), times.end()) / static_cast<double>(core_count());
    const double graded =
        bench.judge({"grade", slug, slug, "--out", slug + std::string("-out")}).wall_ms;
    fmt::print("| {} | {} | {:.0f} s | {:.0f} s, {:.1f}x |\n", slug, students, baseline / 1000,
               graded / 1000, baseline / graded);
  }
}

void measure_class_memory(Bench& bench) {
  const kit::Problem problem = bench.problem("subsets");
  bench.judge({"submit", problem.slug, problem.file("reference.cpp")});
  fmt::print("| Students | Time | The judge's own peak memory |\n|--:|--:|--:|\n");
  for (const int students : {300, 3000}) {
    const std::string folder = fmt::format("class-{}", students);
    write_class(bench, problem, folder, students);
    const Stopwatch stopwatch;
    const double peak =
        bench.own_peak_mb({"grade", problem.slug, folder, "--out", folder + "-out"});
    fmt::print("| {} | {:.0f} s | {:.0f} MB |\n", students, stopwatch.elapsed_ms() / 1000, peak);
  }
}

}  // namespace judge::bench
