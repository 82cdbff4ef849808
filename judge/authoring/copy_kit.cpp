#include "authoring/copy_kit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/problem_draft.hpp"
#include "base/error.hpp"

namespace judge::authoring {
namespace {

constexpr const char* kit_parts[] = {"problems", "reference", "templates", "testdata"};

/// The copies are writable even if the originals are not.
void copy_missing(const fs::path& from, const fs::path& to) {
  if (fs::is_directory(from)) {
    make_folders(to);
    for (const fs::path& path : list_folder(from)) copy_missing(path, to / path.filename());
    return;
  }
  if (!fs::exists(from) || fs::exists(to)) return;
  const auto bytes = read_bytes(from);
  if (!bytes) throw Fault(fmt::format("Cannot read {}. Check its permissions.", from.string()));
  replace_file(to, *bytes, Durability::cache);
  fs::permissions(to, fs::status(from).permissions() & fs::perms::owner_exec,
                  fs::perm_options::add);
}

void refuse_bad_target(const fs::path& source, const fs::path& target) {
  if (target == source) {
    throw InputError(fmt::format(
        "{} is the kit being copied. Name the one to copy from with --kit, or unset JUDGE_KIT.",
        target.string()));
  }
  for (const char* part : kit_parts) {
    if ((target / "").native().starts_with((source / part / "").native())) {
      throw InputError(fmt::format("{} is inside the kit being copied. Choose a folder outside it.",
                                   target.string()));
    }
  }
  if (fs::exists(target) && !fs::is_directory(target / "problems") &&
      (!fs::is_directory(target) || !list_folder(target).empty())) {
    throw InputError(
        fmt::format("{} exists and is not a kit. Name a new or an empty folder.", target.string()));
  }
}

}  // namespace

KitCopy copy_kit(const kit::Kit& source, const fs::path& folder,
                 const std::vector<std::string>& slugs) {
  if (folder.empty()) throw InputError("The folder's name is empty. Give one, such as ~/my-kit.");
  KitCopy result{fs::weakly_canonical(fs::absolute(folder) / ".")};
  if (!result.root.has_filename()) result.root = result.root.parent_path();
  const fs::path& root = result.root;
  refuse_bad_target(fs::canonical(source.root()), root);
  try {
    const bool is_new = !fs::exists(root);
    make_folders(root);
    if (is_new) fs::permissions(root, fs::perms::owner_all);
    for (const char* part : kit_parts) make_folders(root / part);
  } catch (const Fault& fault) {
    throw InputError(fault.what());
  }
  copy_missing(source.root() / "templates", root / "templates");
  for (const fs::path& path : list_folder(source.root() / "reference")) {
    if (!fs::is_directory(path)) copy_missing(path, root / "reference" / path.filename());
  }
  for (const std::string& slug : slugs) {
    if (fs::exists(root / "problems" / slug)) {
      result.kept.push_back(slug);
      continue;
    }
    for (const char* part : {"reference", "testdata"}) {
      copy_missing(source.root() / part / slug, root / part / slug);
    }
    ProblemDraft draft(root, slug);
    copy_missing(source.root() / "problems" / slug, draft.folder());
    draft.publish();
    result.copied.push_back(slug);
  }
  return result;
}

}  // namespace judge::authoring
