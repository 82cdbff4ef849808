#include <fmt/core.h>

#include "bench/bench.hpp"
#include "practice/workspace.hpp"
#include "sdk/random.hpp"

namespace judge::bench {
namespace {

constexpr const char* grown_slug = "target-sum";

/// Copies of one problem, of which the first has about `cases` hidden cases.
fs::path make_kit(Bench& bench, int problems, int cases) {
  const kit::Problem model = bench.problem(grown_slug);
  fs::path root = bench.home() / fmt::format("kit-{}", problems);
  for (int number = 0; number < problems; ++number) {
    const std::string slug = number == 0 ? grown_slug : fmt::format("copy-{}", number);
    for (const char* part : {"problems", "testdata"}) {
      make_folders(root / part);
      fs::copy(model.kit_root / part / grown_slug, root / part / slug);
    }
  }
  sdk::Random random(1);
  std::string text;
  for (int number = 0; number < cases; ++number) {
    text += fmt::format("case: random-{}\ninput: [{}", number, number);
    for (const int value : random.values(7, 0, 0)) text += fmt::format(",{}", value);
    text += fmt::format("] {}\nanswer: {}\n", number, number == 0 ? 256 : 128);
  }
  write_file(root / "testdata" / grown_slug / "hidden.txt", text);
  fs::remove(root / "testdata" / grown_slug / "hidden.generated.txt");
  return root;
}

fs::path make_workspace(const Bench& bench, int attempts) {
  const practice::Workspace space(bench.home() / fmt::format("workspace-{}", attempts));
  space.history().record(grown_slug, {.kind = "submit", .verdict = "WA"}, "");
  practice::Database(space.root() / ".judge/history.sqlite")
      .run(
          "WITH RECURSIVE count(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM count WHERE n < ?) "
          "INSERT INTO attempts SELECT problem, n, at, kind, verdict, passed, total, time_ms, "
          "source FROM count, (SELECT * FROM attempts LIMIT 1)",
          {static_cast<long long>(attempts)});
  return space.root();
}

}  // namespace

void time_at_scale(Bench& bench) {
  const std::string source = reference_of(bench.problem(grown_slug));
  const std::string file = bench.save_edited("a.cpp", source);
  fmt::print(
      "| Problems | Cases | Attempts | list | history | submit | submit, unchanged |\n"
      "|--:|--:|--:|--:|--:|--:|--:|\n");
  for (const int times : {1, 10}) {
    bench.environment["JUDGE_KIT"] = make_kit(bench, 50 * times, 100 * times);
    bench.environment["JUDGE_WORKSPACE"] = make_workspace(bench, 10'000 * times);
    const auto time = [&](const Words& arguments, bool edit = false) {
      return median_of(7, [&] {
        if (edit) bench.save_edited("a.cpp", source);
        return bench.judge(arguments).wall_ms;
      });
    };
    const Words submit{"submit", grown_slug, file};
    bench.judge(submit);
    fmt::print("| {} | {} | {} | {:.0f} ms | {:.0f} ms | {:.0f} ms | {:.0f} ms |\n", 50 * times,
               100 * times, 10'000 * times, time({"list"}), time({"history", grown_slug}),
               time(submit, true), time(submit));
  }
}

}  // namespace judge::bench
