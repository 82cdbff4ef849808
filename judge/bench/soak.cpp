#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <map>
#include <thread>

#include "base/text.hpp"
#include "bench/bench.hpp"
#include "sdk/random.hpp"

namespace judge::bench {
namespace {

struct Known {
  std::string slug;
  std::string source;
  std::string verdict;
};

void demand(bool holds, const std::string& complaint) {
  if (!holds) throw std::runtime_error("The soak failed: " + complaint);
}

std::vector<Known> files_of_every_verdict(const Bench& bench) {
  std::vector<Known> files;
  for (const kit::Problem& problem : bench.problems()) {
    for (const kit::Approach& approach : kit::load_solutions(problem)) {
      files.push_back({problem.slug, approach.source, approach.verdict});
    }
  }
  for (const auto& [verdict, body] :
       {std::pair("CE", "typo;"),
        {"MLE", "for (vector<string> all;;) all.emplace_back(9999, 'x');"},
        {"OLE", "for (;;) cout << string(999, 'x');"}}) {
    const std::string source =
        fmt::format("struct Solution {{ int totalNQueens(int) {{ {} }} }};", body);
    files.insert(files.end(), 4, {"n-queens-ii", source, verdict});
  }
  return files;
}

void submit_under_load(Bench& bench, sdk::Random& random, int count) {
  const std::vector<Known> files = files_of_every_verdict(bench);
  std::map<std::string, int> tally;
  {
    const Words spin{"sh", "-c", "while :; do :; done"};
    const testing::Child one_core(spin);
    const testing::Child another_core(spin);
    for (int round = 0; round < count; ++round) {
      const Known file = random.pick(files);
      const Timed ran = bench.judge(
          {"submit", file.slug, bench.save_edited("a.cpp", file.source), "--json"}, {0, 1});
      demand(ran.json()["verdict"] == file.verdict,
             fmt::format("this should get {}:\n{}\n{}", file.verdict, file.source, ran.out));
      ++tally[file.verdict];
    }
  }
  demand(waitpid(-1, nullptr, WNOHANG) < 0, "a process outlived its judge");
  demand(fs::is_empty(bench.home() / "tmp"), "scratch files were left");
  fmt::print("{} submissions under load, each with its declared verdict and nothing left:", count);
  for (const auto& [verdict, times] : tally) fmt::print(" {} {}", times, verdict);
  fmt::print("\n");
}

/// Kills `arguments` at a random moment within `window_ms`.
void kill_during(const Bench& bench, sdk::Random& random, const Words& arguments, int window_ms) {
  const auto child = bench.start(arguments);
  std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 1000 * window_ms)));
  child->signal(SIGKILL);
  child->finish();
  demand(testing::eventually([] { return waitpid(-1, nullptr, WNOHANG) < 0; }),
         "a process outlived its killed judge");
}

void kill_submissions(Bench& bench, sdk::Random& random) {
  const std::string source = reference_of(bench.problem("n-queens"));
  const auto attempts = [&] {
    return bench.judge({"history", "n-queens", "--json"}).json()["attempts"].size();
  };
  for (int round = 0; round < 105; ++round) {
    const bool cold = round >= 100;
    if (cold) fs::remove_all(bench.home() / ".cache");
    const std::size_t before = attempts();
    const Words submit{"submit", "n-queens", bench.save_edited("a.cpp", source)};
    kill_during(bench, random, submit, cold ? 8000 : 200);
    demand(bench.judge(submit).err.empty() && attempts() > before, "the history was damaged");
  }
  fmt::print("100 kills of submit and 5 of cache building: the next call worked\n");
}

void kill_additions(const Bench& bench, sdk::Random& random) {
  const std::string own_kit = bench.home() / "kit";
  bench.judge({"kit", "copy", own_kit, "subsets"});
  const auto adding = [&](int round) {
    const std::string input = fmt::format("[{},{},10]", -1 - (round / 10), round % 10);
    return Words{"case", "add", "subsets", "--input", input, "--kit", own_kit};
  };
  const auto cases = [&] {
    return bench.judge({"case", "list", "subsets", "--kit", own_kit, "--json"}).json()["cases"];
  };
  bench.judge(adding(0));
  const auto window_ms = static_cast<int>(bench.judge(adding(1)).wall_ms);
  for (int round = 2; round < 90; ++round) {
    const Json before = cases();
    kill_during(bench, random, adding(round), window_ms);
    bench.judge(adding(round));
    const Json after = cases();
    demand(after.size() == before.size() + 1, "a case was lost or added twice");
    for (const Json& entry : before) {
      demand(std::count(after.begin(), after.end(), entry) == 1, "a case changed");
    }
  }
  bench.judge({"verify", "subsets", "--kit", own_kit});
  fmt::print("88 kills of case add: no case was lost or doubled, and the problem verifies\n");
}

std::vector<std::string> marks_without_times(const fs::path& folder) {
  constexpr std::size_t time_column = 6;
  const std::string sheet = read_bytes(folder / "grades.csv").value_or("");
  std::vector<std::string> cells;
  for (const std::string_view row : split(trim(sheet), '\n')) {
    const std::vector<std::string_view> columns = split(row, ',');
    for (std::size_t index = 0; index < columns.size(); ++index) {
      if (index != time_column) cells.emplace_back(columns[index]);
    }
  }
  return cells;
}

void kill_grading(Bench& bench, sdk::Random& random) {
  write_class(bench, bench.problem("subsets"), "class", 60);
  const Words resumed{"grade", "subsets", "class", "--out", "resumed"};
  for (int round = 0; round < 20; ++round) kill_during(bench, random, resumed, 800);
  bench.judge(resumed);
  bench.judge({"grade", "subsets", "class", "--out", "whole"});
  demand(
      marks_without_times(bench.home() / "resumed") == marks_without_times(bench.home() / "whole"),
      "the marks depend on the kills");
  fmt::print("20 kills of grade: the resumed sheet equals that of an unbroken run\n");
}

/// Whatever a judge leaves running becomes a child of this process.
void adopt_orphans() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

}  // namespace

void soak(Bench& bench) {
  adopt_orphans();
  sdk::Random random(1);
  submit_under_load(bench, random, 1000);
}

void kill_at_random(Bench& bench) {
  adopt_orphans();
  sdk::Random random(1);
  kill_submissions(bench, random);
  kill_additions(bench, random);
  kill_grading(bench, random);
}

}  // namespace judge::bench
