#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmath>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/stopwatch.hpp"
#include "classroom/gradescope.hpp"

namespace judge::classroom {
namespace {

/// What the judge, Gradescope's own harness and a late measurement may take of the container.
constexpr int memory_reserve_mb = 160;
constexpr double usable_share_of_time = 0.8;

void set_mode(const fs::path& folder, int mode) {
  make_folders(folder);
  fs::permissions(folder, static_cast<fs::perms>(mode));
}

/// Without Landlock, only the owners and modes of files keep a submission from the answers.
toolchain::Settings lock_down(const fs::path& root, const Autograder& autograder) {
  const bool needs_users = !sandbox::confines_files();
  if (needs_users && geteuid() != 0) {
    throw Fault(
        "This kernel lacks Landlock, so submissions must run as other users. Run this as root.");
  }
  umask(022);
  toolchain::Settings settings{
      .cache_folder = fs::absolute(root) / "judge-cache",
      .separate_users = needs_users,
      .memory_ceiling_mb = static_cast<std::size_t>(autograder.memory_mb - memory_reserve_mb)};
  // The cache's runtimes stay open to all. Its entries hold the compiled reference solution.
  set_mode(settings.cache_folder, 0755);
  settings.secrets = {root / "source", root / "results", root / "submission",
                      settings.cache_folder / "entries", autograder.problems.front().kit_root};
  for (const fs::path& folder : settings.secrets) set_mode(folder, 0700);
  return settings;
}

Json test_of(const kit::Problem& problem, const Scheme& scheme, double score,
             const std::string& output) {
  return {{"name", problem.title},
          {"name_format", "text"},
          {"score", score},
          {"max_score", scheme.points},
          {"status", score == scheme.points ? "passed" : "failed"},
          {"output", output},
          {"output_format", "text"},
          {"visibility", "visible"}};
}

std::string write_results(const fs::path& root, const Json& tests) {
  double score = 0;
  for (const Json& test : tests) score += test["score"].get<double>();
  score = std::round(100 * score) / 100;
  std::string text = dump({{"score", score},
                           {"output", fmt::format("Your score is {}.", score)},
                           {"output_format", "text"},
                           {"stdout_visibility", "hidden"},
                           {"tests", tests}});
  replace_file(root / "results" / "results.json", text);
  return text;
}

}  // namespace

void prepare_autograder(const fs::path& root, const Autograder& autograder) {
  toolchain::Toolchain toolchain(lock_down(root, autograder));
  // One at a time, to stay within the container's memory.
  using enum toolchain::Flavour;
  for (const auto flavour : {optimised, checked, thorough}) toolchain.runtime(flavour);
  for (const kit::Problem& problem : autograder.problems) {
    Marker marker(toolchain, problem, autograder.scheme);
    const Mark mark = marker.mark(kit::read_kit_text(problem.file("reference.cpp"))).mark;
    if (mark.verdict == "AC") continue;
    throw Fault(fmt::format("The reference solution of {} gets {} with {} in this container:\n{}",
                            problem.slug, mark.verdict, toolchain.compiler().name(), mark.detail));
  }
}

std::string run_autograder(const fs::path& root, const Autograder& autograder) {
  const Stopwatch clock;
  toolchain::Toolchain toolchain(lock_down(root, autograder));
  std::vector<SentFile> files = list_sent_files(root / "submission");
  std::erase_if(files, [](const SentFile& file) { return file.name.ends_with('/'); });
  std::ranges::sort(files, {}, &SentFile::name);
  const std::vector<kit::Problem>& problems = autograder.problems;
  const Scheme& scheme = autograder.scheme;
  Json tests = Json::array();
  for (const kit::Problem& problem : problems) {
    tests.push_back(test_of(problem, scheme, 0,
                            "The autograder failed on this problem. Tell your instructor."));
  }
  std::string results = write_results(root, tests);
  std::string faults;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    // Gradescope gives nothing to a run that it has to stop, so no problem may take all the time.
    const double left_ms =
        (usable_share_of_time * autograder.minutes * 60'000) - clock.elapsed_ms();
    const double deadline_ms =
        clock.elapsed_ms() + (left_ms / static_cast<double>(problems.size() - index));
    try {
      Marker marker(toolchain, problems[index], scheme);
      const Choice choice = choose_file(files, problems[index],
                                        problems.size() > 1 ? Upload::shared : Upload::single);
      Marked marked;
      if (choice.text)
        marked = marker.mark(*choice.text, [&] { return clock.elapsed_ms() > deadline_ms; });
      tests[index] = test_of(problems[index], scheme,
                             scheme.score(marked.mark.passed(), marker.cases().size()),
                             marker.feedback(choice, marked));
      results = write_results(root, tests);
    } catch (const Fault& fault) {
      faults += fmt::format("{}: {}\n", problems[index].slug, fault.what());
    }
  }
  if (!faults.empty()) throw Fault(faults);
  return results;
}

}  // namespace judge::classroom
