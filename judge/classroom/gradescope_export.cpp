#include <fmt/core.h>

#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/embedded_files.hpp"
#include "classroom/gradescope.hpp"
#include "classroom/gradescope_programs.hpp"
#include "classroom/intake/zip.hpp"

namespace judge::classroom {
namespace {

std::string bytes_to_pack(const fs::path& path) {
  if (auto bytes = read_bytes(path)) return std::move(*bytes);
  throw Fault(fmt::format("Cannot read {}. Check its permissions.", path.string()));
}

/// The arguments of `judge autograde`, one a line.
std::string arguments_of(const Autograder& autograder) {
  const Assignment& assignment = autograder.assignment;
  std::string text = fmt::format("--memory={}\n--minutes={}\n--visibility={}\n",
                                 autograder.memory_mb, autograder.minutes, assignment.visibility);
  if (!assignment.file.empty()) return text + "assignment.toml\n";
  for (const Task& task : assignment.tasks) text += task.problem.slug + "\n";
  const Task& task = assignment.tasks.front();
  if (task.scoring == Scoring::all_or_nothing) text += "--all-or-nothing\n";
  if (task.scoring == Scoring::cases) text += "--each-case\n";
  if (task.challenge) text += "--challenge\n";
  return text + fmt::format("--points={}\n", task.points);
}

void pack_kit(toolchain::Toolchain& toolchain, const Assignment& assignment,
              std::vector<ZipEntry>& entries) {
  const fs::path& root = assignment.tasks.front().problem.kit_root;
  std::set<fs::path> paths{root / "kit.toml"};
  // With the other problems' names and methods, the zip chooses the files that `grade` would.
  for (const fs::path& folder : list_folder(root / "problems"))
    paths.insert(folder / "problem.toml");
  for (const Task& task : assignment.tasks) {
    const Marker proof(toolchain, task);
    for (const fs::path& folder : {task.problem.file(""), task.problem.cases_folder()}) {
      for (const fs::path& path : list_folder(folder)) paths.insert(path);
    }
  }
  for (const fs::path& path : paths) {
    if (fs::is_regular_file(path))
      entries.push_back({"kit" / path.lexically_relative(root), bytes_to_pack(path)});
  }
  if (!assignment.file.empty())
    entries.push_back({"kit/assignment.toml", bytes_to_pack(assignment.file)});
}

}  // namespace

std::string gradescope_zip(toolchain::Toolchain& toolchain, const Autograder& autograder) {
  std::vector<ZipEntry> entries{{"setup.sh", embedded_text("/setup.sh"), true},
                                {"run_autograder", embedded_text("/run_autograder"), true},
                                {"arguments", arguments_of(autograder)}};
  pack_kit(toolchain, autograder.assignment, entries);
  std::ranges::move(packed_programs(toolchain), std::back_inserter(entries));
  return zip_of(entries);
}

}  // namespace judge::classroom
