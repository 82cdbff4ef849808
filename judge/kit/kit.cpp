#include "kit/kit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::kit {
namespace {

/// Takes "N_Queens", "problems/n-queens/" and "n-queens.cpp" for "n-queens".
std::string as_slug(std::string_view name) {
  name = trim(name);
  if (name.ends_with('/')) name.remove_suffix(1);
  if (name.starts_with("problems/")) name.remove_prefix(name.find('/') + 1);
  if (name.ends_with(".cpp")) name.remove_suffix(4);
  return replace_all(replace_all(lower_case(name), "_", "-"), " ", "-");
}

}  // namespace

Kit::Kit(const fs::path& root, fs::path handouts)
    : root_(fs::absolute(root).lexically_normal()), handouts_(std::move(handouts)) {
  std::error_code unreadable;
  if (!fs::is_directory(root_ / "problems", unreadable)) {
    throw InputError(fmt::format(
        "{} is not a kit: it has no problems folder. Name a kit with --kit or JUDGE_KIT.",
        root_.string()));
  }
}

std::map<std::string, fs::path> Kit::homes() const {
  std::vector<fs::path> roots =
      handouts_.empty() ? std::vector<fs::path>() : list_folder(handouts_);
  // Of two assignments with one problem, the later counts.
  std::ranges::sort(roots, std::greater(),
                    [](const fs::path& root) { return fs::last_write_time(root); });
  roots.push_back(root_);
  std::map<std::string, fs::path> found;
  for (const fs::path& root : roots) {
    for (const fs::path& folder : list_folder(root / "problems")) {
      if (fs::is_directory(folder)) found.emplace(folder.filename(), root);
    }
  }
  return found;
}

std::vector<std::string> Kit::slugs() const {
  std::vector<std::string> slugs;
  for (const auto& [slug, home] : homes()) slugs.push_back(slug);
  return slugs;
}

std::vector<Problem> Kit::problems() const {
  std::vector<Problem> problems;
  for (const auto& [slug, home] : homes()) problems.push_back(load_problem(home, slug));
  std::sort(problems.begin(), problems.end(), [](const Problem& left, const Problem& right) {
    return std::tie(left.order, left.slug) < std::tie(right.order, right.slug);
  });
  return problems;
}

Problem Kit::find(std::string_view name) const {
  const std::string wanted = as_slug(name);
  const std::map<std::string, fs::path> all = homes();
  std::vector<std::string> matches;
  for (const auto& [slug, home] : all) {
    if (slug == name || slug == wanted) return load_problem(home, slug);
    if (!wanted.empty() && slug.starts_with(wanted)) matches.push_back(slug);
  }
  if (const auto number = leading_integer(wanted); number && std::to_string(*number) == wanted) {
    for (Problem& problem : problems()) {
      if (problem.leetcode != 0 && problem.leetcode == *number) return std::move(problem);
    }
  }
  if (matches.size() == 1) return load_problem(all.at(matches.front()), matches.front());
  if (!matches.empty()) {
    throw InputError(
        fmt::format("\"{}\" could be {}. Type more of the name.", name, join(matches, " or ")));
  }
  const std::vector<std::string> nearest = nearest_names(wanted, slugs());
  throw InputError(
      fmt::format("There is no problem \"{}\". {}`judge list` shows them all.", shorten(name, 80),
                  nearest.empty() ? "" : "Did you mean " + join(nearest, " or ") + "? "));
}

std::vector<Chapter> Kit::chapters() const {
  std::vector<Chapter> chapters;
  for (const fs::path& path : list_folder(root_ / "reference")) {
    const std::string stem = path.stem();
    if (path.extension() == ".md" && leading_integer(stem)) {
      chapters.push_back({stem.substr(stem.find('-') + 1), path});
    }
  }
  return chapters;
}

}  // namespace judge::kit
