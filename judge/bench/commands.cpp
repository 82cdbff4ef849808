#include <fmt/core.h>

#include <algorithm>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "bench/bench.hpp"

namespace judge::bench {
namespace {

/// One command's times on each problem, and how they compare with the baseline's.
class Rows {
 public:
  void add(const std::string& command, const std::string& slug, double wall_ms) {
    auto row = std::ranges::find(rows_, command, &Row::command);
    if (row == rows_.end()) row = rows_.insert(row, {command});
    if (row->times.empty() || wall_ms > std::ranges::max(row->times)) row->slowest = slug;
    row->times.push_back(wall_ms);
  }

  void print() const {
    const double baseline = median(rows_.front().times);
    fmt::print("| Command | Median | Of the baseline | Slowest |\n|---|--:|--:|---|\n");
    for (const auto& [command, times, slowest] : rows_) {
      fmt::print("| {} | {:.0f} ms | {:.0f}% | {:.0f} ms, {} |\n", command, median(times),
                 100 * median(times) / baseline, std::ranges::max(times), slowest);
    }
  }

 private:
  struct Row {
    std::string command;
    std::vector<double> times;
    std::string slowest;
  };
  std::vector<Row> rows_;
};

double watch_ms(Bench& bench, const kit::Problem& problem, const std::string& source) {
  const auto watcher = bench.start({"watch", problem.slug});
  if (!watcher->prints("q quit")) throw std::runtime_error("`judge watch` did not start");
  const Stopwatch stopwatch;
  bench.save_edited("judge-workspace/" + problem.slug + ".cpp", source);
  if (!watcher->prints("AC  Accepted")) throw std::runtime_error("`judge watch` missed a save");
  return stopwatch.elapsed_ms();
}

/// The rate at which inputs are made, answered twice and compared, without the compilation.
std::optional<double> stress_rate(Bench& bench, const std::string& slug, const std::string& file) {
  constexpr int too_few_to_time = 20'000;
  bench.judge({"stress", slug, file, "--count", "1"});
  const Timed timed = bench.judge({"stress", slug, file, "--size", "4", "--json"});
  const int inputs = timed.json()["total"].get<int>() + timed.json()["swept"].get<int>();
  if (inputs < too_few_to_time) return std::nullopt;
  return 1000 * inputs / timed.wall_ms;
}

void time_learner(Bench& bench, const kit::Problem& problem, Rows& rows) {
  const std::string source = reference_of(problem);
  const auto time = [&](const std::string& label, const Words& arguments) {
    rows.add(label, problem.slug, bench.judge(arguments).wall_ms);
  };
  const auto time_edited = [&](const std::string& label, const std::string& command) {
    time(label, {command, problem.slug, bench.save_edited("a.cpp", source)});
  };
  rows.add("plain baseline", problem.slug, bench.baseline_ms(problem, source));
  time_edited("submit, a problem's first", "submit");
  time("list", {"list"});
  for (const char* command : {"show", "start", "hint", "solution", "history"}) {
    time(command, {command, problem.slug});
  }
  rows.add("watch, save to verdict", problem.slug, watch_ms(bench, problem, source));
  for (const char* command : {"trace", "stress"}) time_edited(command, command);
  const Timed grown =
      bench.judge({"growth", problem.slug, bench.save_edited("a.cpp", source)}, {0, 2});
  if (grown.status == 0) rows.add("growth", problem.slug, grown.wall_ms);
  for (const kit::Approach& approach : kit::load_approaches(problem)) {
    if (approach.verdict != "WA") continue;
    const Words submit{"submit", problem.slug, bench.save_edited("a.cpp", approach.source)};
    rows.add("submit, wrong and shrunk", problem.slug, bench.judge(submit, {1}).wall_ms);
    break;
  }
}

void time_instructor(const Bench& bench, const kit::Problem& problem, Rows& rows) {
  const std::string own_kit = bench.home() / "kit";
  const auto time = [&](const std::string& label, Words arguments) {
    arguments.insert(arguments.end(), {"--kit", own_kit});
    rows.add(label, problem.slug, bench.judge(arguments).wall_ms);
  };
  rows.add("kit copy", problem.slug, bench.judge({"kit", "copy", own_kit, problem.slug}).wall_ms);
  time("case list", {"case", "list", problem.slug});
  time("case add", {"case", "add", problem.slug, "--random", "1"});
  time("verify", {"verify", problem.slug});
  time("new", {"new", "my-" + problem.slug, "--signature", problem.signature.text()});
  time("export gradescope", {"export", "gradescope", problem.slug, "--out", problem.slug + ".zip"});
}

}  // namespace

void time_commands(Bench& bench) {
  const kit::Problem first = bench.problem("combinations");
  const std::string file = first.file("reference.cpp");
  fmt::print("First submit, with an empty cache: {:.1f} s\n",
             bench.judge({"submit", first.slug, file}).wall_ms / 1000);
  fmt::print("doctor: {:.0f} ms\n", median_of(3, [&] { return bench.judge({"doctor"}).wall_ms; }));
  fmt::print("The judge's own peak memory on combinations(20, 10): {:.0f} MB\n\n",
             bench.own_peak_mb({"run", first.slug, file, "--input", "20, 10"}));

  Rows rows;
  std::vector<double> rates;
  for (const kit::Problem& problem : bench.problems()) {
    time_learner(bench, problem, rows);
    if (const auto rate = stress_rate(bench, problem.slug, problem.file("reference.cpp"))) {
      rates.push_back(*rate);
    }
    time_instructor(bench, problem, rows);
  }
  rows.print();
  if (rates.empty()) return;
  fmt::print("\nstress, small inputs a second, on {}: median {:.0f}, lowest {:.0f}\n",
             count_of(rates.size(), "problem"), median(rates), std::ranges::min(rates));
}

}  // namespace judge::bench
