#include "authoring/copy_kit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "authoring/generate.hpp"
#include "authoring/problem_draft.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"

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

std::int64_t own_seed(const fs::path& root) {
  std::random_device entropy;
  const kit::KitSettings fresh{
      .seed = std::uniform_int_distribution<std::int64_t>(1LL << 40, 1LL << 53)(entropy),
      .with_public_seed = kit::Kit(root).slugs()};
  create_file(root / "kit.toml", text_of(fresh));
  return kit::load_settings(root).seed;
}

/// Returns whether the seed made a difference.
bool copy_problem(toolchain::Toolchain& toolchain, kit::Problem problem, const fs::path& root,
                  std::int64_t seed) {
  problem.seed = seed;
  judging::Examiner examiner(toolchain, problem);
  const fs::path cases = root / "testdata" / problem.slug;
  const std::map<fs::path, std::string> generated = generated_files(examiner);
  bool differs = false;
  copy_missing(problem.approaches_folder(), root / "reference" / problem.slug);
  make_folders(cases);
  for (const auto& [original, text] : generated) {
    differs = differs || read_bytes(original).value_or("") != text;
    if (!text.empty()) replace_file(cases / original.filename(), text, Durability::cache);
  }
  for (const fs::path& path : list_folder(problem.cases_folder())) {
    if (!generated.contains(path)) copy_missing(path, cases / path.filename());
  }
  const ProblemDraft draft(root, problem.slug);
  copy_missing(problem.file(""), draft.folder());
  draft.publish();
  return differs;
}

}  // namespace

KitCopy copy_kit(toolchain::Toolchain& toolchain, const kit::Kit& source, const fs::path& folder,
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
  const std::int64_t seed = own_seed(root);
  for (const std::string& slug : slugs) {
    auto& list = fs::exists(root / "problems" / slug) ? result.kept : result.copied;
    if (std::ranges::count(list, slug) == 0) list.push_back(slug);
  }
  result.unchanged_by_seed = result.copied;
  parallel_for(result.copied.size(), core_count(), [&](std::size_t index) {
    const std::string& slug = result.copied[index];
    if (toolchain.progress()) toolchain.progress()("Generating private cases for " + slug);
    if (copy_problem(toolchain, source.find(slug), root, seed)) {
      result.unchanged_by_seed[index].clear();
    }
  });
  std::erase(result.unchanged_by_seed, "");
  return result;
}

}  // namespace judge::authoring
