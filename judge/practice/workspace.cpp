#include "practice/workspace.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "practice/editor_setup.hpp"

namespace judge::practice {

fs::path default_root() {
  if (const auto folder = environment("JUDGE_WORKSPACE")) return *folder;
  if (const auto home = environment("HOME")) return fs::path(*home) / "judge-workspace";
  throw InputError("There is no home folder for the workspace. Name one with --workspace.");
}

fs::path Workspace::solution_path(const kit::Problem& problem) const {
  return root_ / (problem.slug + ".cpp");
}

fs::path Workspace::own_cases_path(const kit::Problem& problem) const {
  return root_ / (problem.slug + ".cases.txt");
}

History Workspace::history() const {
  make_folders(history_path().parent_path());
  return History(history_path());
}

std::map<std::string, Standing> Workspace::standings() const {
  if (access(history_path().c_str(), F_OK) != 0) return {};
  return history().standings();
}

FileLock Workspace::lock() const {
  set_up_editors(root_);
  return FileLock(root_ / ".judge" / "lock");
}

bool Workspace::start(const kit::Problem& problem) const {
  const std::string text = kit::read_kit_text(problem.file("template.cpp"));
  const FileLock held = lock();
  return create_file(solution_path(problem), text);
}

std::optional<long long> Workspace::replace_solution(const kit::Problem& problem,
                                                     const std::string& text) const {
  const FileLock held = lock();
  const fs::path path = solution_path(problem);
  std::optional<long long> kept;
  if (fs::exists(path)) {
    const auto old = read_bytes(path);
    if (!old)
      throw InputError("Cannot read " + path.string() + " to keep it, so it is left as it is.");
    if (*old == encode_like(*old, text)) return kept;
    kept = history().record(problem.slug, {.kind = "kept"}, *old);
  }
  replace_text(path, text, kit::max_source_bytes);
  return kept;
}

std::vector<kit::Case> Workspace::own_cases(const kit::Problem& problem) const {
  const fs::path path = own_cases_path(problem);
  if (access(path.c_str(), F_OK) != 0) return {};
  try {
    return kit::parse_cases(read_text(path, kit::max_case_file_bytes), path, kit::Group::custom,
                            problem);
  } catch (const Fault& error) {
    throw InputError(error.what());  // This file is the learner's, not the kit's.
  }
}

bool Workspace::add_own_case(const kit::Problem& problem, const std::string& input) const {
  const FileLock held = lock();
  const std::vector<kit::Case> cases = own_cases(problem);
  if (std::ranges::find(cases, input, &kit::Case::input) != cases.end()) return false;
  const fs::path path = own_cases_path(problem);
  std::string text(kit::case_file_header);
  if (fs::exists(path)) text = read_text(path, kit::max_case_file_bytes);
  if (!text.ends_with('\n')) text += '\n';
  text +=
      kit::format_case({.name = fmt::format("mine-{}", cases.size() + 1), .input = input}, problem);
  replace_text(path, text, kit::max_case_file_bytes);
  return true;
}

}  // namespace judge::practice
