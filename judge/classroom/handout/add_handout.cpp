#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "classroom/handout/handout.hpp"
#include "classroom/names.hpp"
#include "kit/cases.hpp"

namespace judge::classroom {
namespace {

fs::path handout_home(const std::string& title, const practice::Workspace& workspace) {
  return workspace.handouts_folder() / fingerprint({folded(title)});
}

/// A hidden folder beside the handouts, so that one rename puts it in place.
class HandoutDraft {
 public:
  explicit HandoutDraft(const fs::path& handouts) {
    make_folders(handouts);
    holder_ = make_unique_folder(handouts / ".draft-");
  }
  HandoutDraft(const HandoutDraft&) = delete;
  HandoutDraft& operator=(const HandoutDraft&) = delete;
  ~HandoutDraft() {
    std::error_code ignored;
    fs::remove_all(holder_, ignored);
  }

  fs::path root() const { return holder_ / "new"; }

  void take_away(const fs::path& home) const {
    if (fs::exists(home)) fs::rename(home, holder_ / "old");
  }

  void put_in_place(const fs::path& home) const {
    if (renameat2(AT_FDCWD, root().c_str(), AT_FDCWD, home.c_str(), RENAME_EXCHANGE) == 0) return;
    take_away(home);
    fs::rename(root(), home);
  }

 private:
  fs::path holder_;
};

void unpack_handout(const fs::path& zip, const fs::path& root) {
  if (fs::is_directory(zip))
    throw InputError("is a folder, and `kit add` takes the zip as it came");
  if (!fs::exists(zip)) throw InputError("does not exist");
  const std::vector<ZipEntry> entries = read_zip(zip, handout_limits);
  // Whoever unpacked it and zipped it again has put a folder around it.
  const auto settings = std::ranges::find(
      entries, "kit.toml", [](const ZipEntry& entry) { return fs::path(entry.name).filename(); });
  if (settings == entries.end()) throw InputError("is not a handout: it has no kit.toml");
  const std::string wrapper = fs::path(settings->name).remove_filename();
  for (const ZipEntry& entry : entries) {
    if (!entry.name.starts_with(wrapper)) continue;
    const fs::path path = root / entry.name.substr(wrapper.size());
    make_folders(path.parent_path());
    write_file(path, entry.bytes);
  }
}

/// Loads all of it, so that a damaged one never breaks `judge list`.
std::vector<kit::Problem> checked_problems(const fs::path& root) {
  if (kit::load_settings(root).handout.empty())
    throw InputError("is not a handout: `judge handout` did not write it");
  std::vector<kit::Problem> problems;
  if (fs::is_directory(root / "problems")) problems = kit::Kit(root).problems();
  if (problems.empty()) throw InputError("holds no problem");
  for (const kit::Problem& problem : problems) {
    for (const char* name : {"statement.md", "template.cpp"})
      kit::read_kit_text(problem.file(name));
    if (kit::load_cases(problem).empty()) throw InputError("has no cases for " + problem.slug);
  }
  return problems;
}

/// Returns what changed in one problem.
std::string update_problem(const kit::Problem& problem, const fs::path& old_root,
                           const practice::Workspace& workspace) {
  if (!fs::exists(old_root / "problems" / problem.slug)) return "it is new";
  const auto old_text = [&](const fs::path& path) {
    return read_bytes(old_root / path.lexically_relative(problem.kit_root));
  };
  const auto differs = [&](const fs::path& path) { return old_text(path) != read_bytes(path); };
  std::vector<std::string> parts;
  if (differs(problem.file("statement.md"))) parts.emplace_back("the statement");
  if (differs(problem.file("problem.toml")))
    parts.emplace_back("the signature, limits, rules or hints");
  if (differs(problem.cases_folder() / "sample.txt") || differs(problem.file("checker.hpp")))
    parts.emplace_back("the cases");
  if (const fs::path starter = problem.file("template.cpp"); differs(starter)) {
    const auto own = read_bytes(workspace.solution_path(problem));
    const bool is_untouched = own && own == old_text(starter);
    if (is_untouched) workspace.replace_solution(problem, kit::read_kit_text(starter));
    parts.emplace_back(own && !is_untouched ? "the template (your file is as you left it)"
                                            : "the template");
  }
  return parts.empty() ? "" : "changes to " + join(parts, ", ");
}

}  // namespace

AddedHandout add_handout(const fs::path& zip, const practice::Workspace& workspace) {
  const HandoutDraft draft(workspace.handouts_folder());
  std::vector<kit::Problem> problems;
  try {
    unpack_handout(zip, draft.root());
    problems = checked_problems(draft.root());
  } catch (const InputError& phrase) {
    throw InputError(
        fmt::format("{} {}. Check its name, or download it again.", zip.string(), phrase.what()));
  } catch (const Fault& fault) {
    throw InputError(fmt::format("Nothing was added from {}: {}", zip.string(),
                                 replace_all(fault.what(), (draft.root() / "").native(), "")));
  }
  AddedHandout added{.title = problems.front().handout};
  const fs::path home = handout_home(added.title, workspace);
  added.is_update = fs::exists(home);
  for (const kit::Problem& problem : problems) {
    added.slugs.push_back(problem.slug);
    const std::string change = added.is_update ? update_problem(problem, home, workspace) : "";
    if (!change.empty()) added.changes.push_back(problem.slug + ": " + change);
  }
  for (const fs::path& folder : list_folder(home / "problems")) {
    const std::string slug = folder.filename();
    if (std::ranges::count(added.slugs, slug) == 0)
      added.changes.push_back(slug + ": it is gone, but for your file");
  }
  draft.put_in_place(home);
  return added;
}

std::string remove_handout(const std::string& title, const practice::Workspace& workspace) {
  std::vector<std::string> titles;
  for (const fs::path& home : list_folder(workspace.handouts_folder())) {
    titles.push_back(kit::load_settings(home).handout);
    if (home != handout_home(title, workspace)) continue;
    HandoutDraft(workspace.handouts_folder()).take_away(home);
    return titles.back();
  }
  throw InputError(fmt::format("There is no handout \"{}\". You have {}.", shorten(title, 80),
                               titles.empty() ? "none" : "\"" + join(titles, "\", \"") + "\""));
}

}  // namespace judge::classroom
