#include <fmt/core.h>

#include <cstdio>

#include "bench/bench.hpp"

namespace {

struct Suite {
  std::string_view name;
  void (*run)(judge::bench::Bench&);
  const char* summary;
};

constexpr Suite suites[] = {
    {"verdicts", judge::bench::time_verdicts,
     "run and submit on each reference, against plain g++"},
    {"styles", judge::bench::time_styles, "the same on every other accepted approach"},
    {"blind", judge::bench::time_blind_files, "the same on files that nothing was tuned to"},
    {"wrong", judge::bench::time_wrong_files, "the wait for the verdict's line of a wrong file"},
    {"commands", judge::bench::time_commands, "every other command, cold and warm"},
    {"page", judge::bench::time_page, "click to verdict in Chromium, against the command line"},
    {"class", judge::bench::time_class, "grade 300 files, against plain g++ on all cores"},
    {"crowd", judge::bench::measure_class_memory, "the memory of grade, at 300 and 3,000 files"},
    {"scale", judge::bench::time_at_scale, "ten times the problems, cases and history"},
    {"soak", judge::bench::soak, "1,000 submissions of every verdict, with both cores loaded"},
    {"kills", judge::bench::kill_at_random, "kills of submit, cache building, case add and grade"},
};

}  // namespace

int main(int count, char** words) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  for (const Suite& suite : suites) {
    if (count < 2 || suite.name != words[1]) continue;
    try {
      judge::bench::Bench bench({words + 2, words + count});
      suite.run(bench);
      return 0;
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}\n", error.what());
      return 1;
    }
  }
  fmt::print(stderr, "Usage: judge_bench SUITE [PROBLEM...]\nJUDGE_CXX chooses the compiler.\n");
  for (const Suite& suite : suites) fmt::print(stderr, "  {:<9} {}\n", suite.name, suite.summary);
  return 2;
}
