#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <ctime>

#include "base/error.hpp"
#include "base/json.hpp"

#include "classroom/gradescope.hpp"
#include "classroom/gradescope_programs.hpp"
#include "classroom/marking/class_marker.hpp"
#include "classroom/results/total.hpp"

namespace judge::classroom {
namespace {

/// What the judge, Gradescope's own harness and a late measurement may take of the container.
constexpr int memory_reserve_mb = 160;
constexpr int usable_percent_of_time = 80;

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
  use_packed_compiler(root, settings);
  // The cache's runtimes stay open to all. Its entries hold the compiled reference solution.
  set_mode(settings.cache_folder, 0755);
  settings.secrets = {root / "source", root / "results", root / "submission",
                      settings.cache_folder / "entries",
                      autograder.assignment.tasks.front().problem.kit_root};
  for (const fs::path& folder : settings.secrets) set_mode(folder, 0700);
  return settings;
}

Json test_of(const Task& task, double score, const std::string& output) {
  return {{"name", task.problem.title},
          {"name_format", "text"},
          {"score", score},
          {"max_score", task.points},
          {"status", score == task.points ? "passed" : "failed"},
          {"output", output},
          {"output_format", "text"}};
}

/// Takes "2018-07-01T14:22:32.365935-07:00".
std::time_t moment_of(const Json& stamp) {
  const std::string text = stamp.get<std::string>();
  std::tm parts{};
  const char* rest = strptime(text.c_str(), "%FT%T", &parts);
  if (rest == nullptr ||
      strptime(rest + std::strspn(rest, ".0123456789"), "%z", &parts) == nullptr) {
    throw Fault("submission_metadata.json has a time that cannot be read: " + text);
  }
  const long offset = parts.tm_gmtoff;
  return timegm(&parts) - offset;
}

/// Past the latest due date of the assignment and of the senders, who may have extensions.
int days_late(const fs::path& root) {
  const auto text = read_bytes(root / "submission_metadata.json");
  const Json metadata = Json::parse(text.value_or(""), nullptr, false);
  if (!metadata.is_object() || !metadata.contains("created_at")) return 0;
  std::optional<std::time_t> due;
  Json holders = metadata.value("users", Json::array());
  holders.push_back(metadata);
  for (const Json& holder : holders) {
    const Json date = holder.value(Json::json_pointer("/assignment/due_date"), Json());
    if (date.is_string()) due = std::max(due.value_or(0), moment_of(date));
  }
  constexpr std::time_t day = 86'400;
  return due ? static_cast<int>(
                   std::max<std::time_t>(moment_of(metadata["created_at"]) - *due + day - 1, 0) /
                   day)
             : 0;
}

std::string write_results(const fs::path& root, Json tests, const std::string& visibility) {
  double score = 0;
  for (Json& test : tests) {
    score = hundredths(score + test["score"].get<double>());
    test["visibility"] = visibility;
  }
  std::string text =
      dump({{"score", score},
            {"output", visibility == "visible" ? fmt::format("Your score is {}.", score)
                                               : "Your work was received."},
            {"visibility", visibility},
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
  for (const auto flavour : {optimised, checked}) toolchain.runtime(flavour);
  for (const Task& task : autograder.assignment.tasks) {
    const kit::Problem& problem = task.problem;
    Marker marker(toolchain, task);
    // Scoring judges the template.
    marker.results_of(kit::read_kit_text(problem.file("template.cpp")));
    const Mark mark = marker.mark(kit::read_kit_text(problem.file("reference.cpp")));
    if (mark.passed() == marker.cases().size()) continue;
    throw Fault(fmt::format("The reference solution of {} gets {} with {} in this container:\n{}",
                            problem.slug, mark.verdict, toolchain.compiler().name(), mark.detail));
  }
}

std::string run_autograder(const fs::path& root, const Autograder& autograder) {
  const Deadline end = Deadline::clock::now() + (std::chrono::seconds(60) * autograder.minutes *
                                                 usable_percent_of_time / 100);
  toolchain::Toolchain toolchain(lock_down(root, autograder));
  std::vector<SentFile> files = list_sent_files(root / "submission");
  std::erase_if(files, [](const SentFile& file) { return file.name.ends_with('/'); });
  std::ranges::sort(files, {}, &SentFile::name);
  const Assignment& assignment = autograder.assignment;
  const std::vector<Task>& tasks = assignment.tasks;
  Json tests = Json::array();
  for (const Task& task : tasks) {
    tests.push_back(
        test_of(task, 0, "The autograder failed on this problem. Tell your instructor."));
  }
  std::string results = write_results(root, tests, assignment.visibility);
  const std::vector<Choice> choices = Chooser(toolchain, assignment).choose(files);
  const int lateness = assignment.late.percent_off(1) > 0 ? days_late(root) : 0;
  std::string faults;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    // Gradescope gives nothing to a run that it has to stop, so no problem may take all the time.
    const Deadline now = Deadline::clock::now();
    const Deadline deadline = now + ((end - now) / static_cast<long>(tasks.size() - index));
    const Task& task = tasks[index];
    try {
      Marker marker(toolchain, task);
      const Choice& choice = choices[index];
      Part part =
          marker.part_of(choice, choice.text ? marker.mark(*choice.text, deadline) : Mark());
      part.days_late = lateness;
      const Total total =
          total_of({part}, heading_of({.tasks = {task}, .late = assignment.late}), {});
      tests[index] = test_of(task, total.score.value_or(0), total.feedback);
      results = write_results(root, tests, assignment.visibility);
    } catch (const Fault& fault) {
      faults += fmt::format("{}: {}\n", task.problem.slug, fault.what());
    }
  }
  if (!faults.empty()) throw Fault(faults);
  return results;
}

}  // namespace judge::classroom
