#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "bench/bench.hpp"
#include "testing/browser.hpp"

namespace judge::bench {
namespace {

/// Clicks a button, and times until the verdict has been drawn.
constexpr const char* timed_click = R"(
  const [id, source] = arguments;
  document.querySelector('.CodeMirror').CodeMirror.setValue(source);
  const frame = () => new Promise(requestAnimationFrame);
  // A person's hand takes longer than this to reach the button.
  return new Promise((ready) => setTimeout(ready, 300)).then(async () => {
    const old = document.querySelector('.verdict');
    const start = performance.now();
    document.getElementById(id).click();
    let verdict;
    do await frame(); while (!(verdict = document.querySelector('.verdict')) || verdict === old);
    return { ms: performance.now() - start, verdict: verdict.textContent };
  });)";

double click_ms(testing::Browser& browser, const std::string& button, const std::string& source) {
  const Json seen = browser.run(timed_click, Json::array({button, source}));
  if (contains(dump(seen["verdict"]), "Accepted")) return seen["ms"];
  throw std::runtime_error("The page did not accept a reference: " + dump(seen));
}

}  // namespace

void time_page(Bench& bench) {
  const auto server = bench.start({"serve", "--port", "0", "--json"});
  if (!server->prints("\n")) throw std::runtime_error("`judge serve` did not start");
  const std::string url = Json::parse(server->out())["url"];
  testing::Browser browser;
  std::map<std::string, std::vector<double>> clicks;
  std::map<std::string, std::vector<double>> extras;
  for (const kit::Problem& problem : bench.problems()) {
    const std::string source = reference_of(problem);
    bench.judge({"submit", problem.slug, bench.save_edited("a.cpp", source)});
    browser.open("about:blank");
    browser.open(url + "#/problem/" + problem.slug);
    if (!browser.wait_for("document.querySelector('.CodeMirror')")) {
      throw std::runtime_error("The page of " + problem.slug + " did not open");
    }
    for (const std::string command : {"run", "submit"}) {
      extras[command].push_back(median_of(3, [&] {
        const double typed =
            bench.judge({command, problem.slug, bench.save_edited("a.cpp", source)}).wall_ms;
        clicks[command].push_back(click_ms(browser, command, bench.edited(source)));
        return clicks[command].back() - typed;
      }));
    }
  }
  fmt::print(
      "| Button | Click to verdict | More than the command line | On the worst problem |\n"
      "|---|--:|--:|--:|\n");
  for (const auto& [command, extra] : extras) {
    fmt::print("| {} | {:.0f} ms | {:+.0f} ms | {:+.0f} ms |\n", command, median(clicks[command]),
               median(extra), std::ranges::max(extra));
  }
}

}  // namespace judge::bench
