#include "practice/course.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "kit/cases.hpp"

namespace judge::practice {
namespace {

/// Cached by the files' sizes and times, so that listing the course reads no cases.
std::string current_cases_version(const kit::Problem& problem, const toolchain::Cache& cache) {
  std::string files = problem.signature.text();
  for (const fs::path& path : list_folder(problem.cases_folder())) {
    files += path.string() + toolchain::file_identity(path);
  }
  const std::string key = fingerprint({"cases version", kit::sweep_edition, files});
  if (auto version = cache.get(key)) return *version;
  std::string version = kit::cases_version(kit::load_cases(problem));
  cache.put(key, version);
  return version;
}

}  // namespace

std::string_view name_of(Status status) {
  constexpr std::string_view names[] = {"new", "attempted", "solved"};
  return names[static_cast<int>(status)];
}

std::vector<CourseEntry> course(const kit::Kit& kit, const Workspace& workspace,
                                const toolchain::Cache& cache) {
  std::map<std::string, Standing> standings = workspace.standings();
  std::vector<CourseEntry> entries;
  for (kit::Problem& problem : kit.problems()) {
    const Standing& standing = standings[problem.slug];
    CourseEntry entry{.problem = std::move(problem), .last_attempt = standing.last_attempt};
    if (!standing.solved_cases.empty()) {
      entry.status = Status::solved;
      entry.cases_changed = standing.solved_cases != current_cases_version(entry.problem, cache);
    } else if (standing.attempted) {
      entry.status = Status::attempted;
    }
    entries.push_back(std::move(entry));
  }
  return entries;
}

const CourseEntry* next_problem(const std::vector<CourseEntry>& entries, const std::string& after) {
  std::size_t start =
      std::ranges::max_element(entries, {}, &CourseEntry::last_attempt) - entries.begin();
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (entries[index].problem.slug == after) start = index + 1;
  }
  for (std::size_t step = 0; step < entries.size(); ++step) {
    const CourseEntry& entry = entries[(start + step) % entries.size()];
    if (entry.status != Status::solved) return &entry;
  }
  return nullptr;
}

Hints reveal_hint(const kit::Problem& problem, const Workspace& workspace) {
  const auto seen = static_cast<std::size_t>(workspace.standings()[problem.slug].hints_seen);
  Hints hints{problem.hints, seen < problem.hints.size()};
  if (hints.one_is_new) {
    hints.revealed.resize(seen + 1);
    workspace.history().set_hints_seen(problem.slug, static_cast<long long>(seen) + 1);
  }
  return hints;
}

}  // namespace judge::practice
