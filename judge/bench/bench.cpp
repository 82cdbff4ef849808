#include "bench/bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <thread>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "sandbox/meter.hpp"

namespace judge::bench {

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

double geometric_mean(const std::vector<double>& values) {
  double sum = 0;
  for (const double value : values) sum += std::log(value);
  return std::exp(sum / static_cast<double>(values.size()));
}

double median_of(int rounds, const std::function<double()>& measure) {
  std::vector<double> values(rounds);
  std::ranges::generate(values, measure);
  return median(values);
}

std::string reference_of(const kit::Problem& problem) {
  return kit::read_kit_text(problem.file("reference.cpp"));
}

Bench::Bench(const Words& names) {
  environment = {{"HOME", home()},  {"TMPDIR", home() / "tmp"}, {"XDG_CACHE_HOME", ""},
                 {"JUDGE_KIT", ""}, {"JUDGE_TUTOR", "off"},     {"JUDGE_WORKSPACE", ""}};
  make_folders(home() / "tmp");
  if (names.empty()) problems_ = kit_.problems();
  for (const std::string& name : names) problems_.push_back(kit_.find(name));
}

std::unique_ptr<testing::Child> Bench::start(const Words& arguments) const {
  Words words{testing::judge_program};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return std::make_unique<testing::Child>(words, environment, home());
}

Timed Bench::judge(const Words& arguments, const std::vector<int>& statuses) const {
  const Stopwatch stopwatch;
  const Timed timed{start(arguments)->finish(), stopwatch.elapsed_ms()};
  if (std::ranges::find(statuses, timed.status) != statuses.end()) return timed;
  throw std::runtime_error(fmt::format("`judge {}` ended with status {}:\n{}", join(arguments, " "),
                                       timed.status, shorten(timed.text(), 2000)));
}

double Bench::own_peak_mb(const Words& arguments) const {
  const auto child = start(arguments);
  sandbox::Meter meter(child->id());
  std::size_t peak_kb = 0;
  // It reads zero once the process has ended.
  while (const std::size_t now = meter.peak_memory_kb()) {
    peak_kb = now;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  const testing::Finished finished = child->finish();
  if (finished.status != 0) throw std::runtime_error(shorten(finished.text(), 2000));
  return static_cast<double>(peak_kb) / 1024;
}

std::string Bench::edited(const std::string& source) {
  return fmt::format("{}\nint edit_number_{} = 1;\n", source, ++edits_);
}

std::string Bench::save_edited(const fs::path& name, const std::string& source) {
  make_folders((home() / name).parent_path());
  write_file(home() / name, edited(source));
  return home() / name;
}

}  // namespace judge::bench
