#include "authoring/case_store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "authoring/kit_access.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::authoring {
namespace {

std::string unused_name(const std::string& wanted, std::set<std::string>& names) {
  std::string name = wanted.empty() ? "added-1" : wanted;
  for (int number = 2; !names.insert(name).second; ++number) {
    name = fmt::format("{}-{}", wanted.empty() ? "added" : wanted, number);
  }
  return name;
}

std::string without_case(std::string_view text, const kit::Case& entry) {
  std::string_view after = text;
  for (int line = 1; line < entry.line; ++line) take_piece(after, '\n');
  const std::string_view above = text.substr(0, text.size() - after.size());
  for (int line = entry.line; line <= entry.last_line; ++line) take_piece(after, '\n');

  const auto last_line = [](std::string_view lines) {
    return lines.substr(lines.substr(0, lines.size() - 1).rfind('\n') + 1);
  };
  std::string_view before = above;
  while (trim(last_line(before)).starts_with('#')) before.remove_suffix(last_line(before).size());
  // A comment that opens the file speaks of the whole file.
  if (before.empty()) before = above;
  if (trim(last_line(before)).empty()) before.remove_suffix(last_line(before).size());
  return std::string(before).append(after);
}

}  // namespace

std::vector<kit::Case> written_cases(const kit::Problem& problem) {
  std::vector<kit::Case> cases;
  for (const kit::Group group : {kit::Group::sample, kit::Group::hidden, kit::Group::challenge}) {
    for (const kit::Author author : {kit::Author::person, kit::Author::generator}) {
      std::ranges::move(kit::load_case_file(problem, group, author), std::back_inserter(cases));
    }
  }
  return cases;
}

bool is_generated(const kit::Case& entry, const kit::Problem& problem) {
  return entry.file == case_file_path(problem, entry.group, kit::Author::generator);
}

const kit::Case* find_duplicate(const std::vector<kit::Case>& cases, std::string_view input,
                                kit::Group group) {
  const auto found = std::ranges::find_if(
      cases, [&](const kit::Case& entry) { return entry.group <= group && entry.input == input; });
  return found == cases.end() ? nullptr : &*found;
}

std::vector<Stored> store_cases(const kit::Problem& problem, kit::Group group,
                                const std::vector<NewCase>& cases) {
  const CasesLock lock(problem);
  std::vector<kit::Case> all = written_cases(problem);
  std::set<std::string> names;
  for (const kit::Case& entry : all) names.insert(entry.name);
  const fs::path path = case_file_path(problem, group, kit::Author::person);
  std::vector<Stored> results;
  std::string addition;
  for (const auto& [entry, note] : cases) {
    if (const kit::Case* duplicate = find_duplicate(all, entry.input, group)) {
      results.push_back({*duplicate, true});
      continue;
    }
    all.push_back({unused_name(entry.name, names), group, entry.input, entry.answer, path});
    results.push_back({all.back()});
    for (const std::string_view line : split(note, '\n')) addition += fmt::format("\n# {}", line);
    addition += kit::format_case(all.back(), problem);
  }
  if (addition.empty()) return results;
  std::string text = fs::exists(path) ? kit::read_kit_text(path, kit::max_case_file_bytes) : "";
  if (text.empty()) text = kit::case_file_header;
  if (!text.ends_with('\n')) text += '\n';
  if (text.size() + addition.size() > kit::max_case_file_bytes) {
    throw InputError(fmt::format("{} would pass its limit of {}. Remove some cases first.",
                                 path.string(), format_bytes(kit::max_case_file_bytes)));
  }
  replace_text(path, text + addition, kit::max_case_file_bytes);
  return results;
}

kit::Case remove_case(const kit::Problem& problem, std::string_view name) {
  const CasesLock lock(problem);
  const std::vector<kit::Case> all = written_cases(problem);
  const auto found = std::ranges::find(all, name, &kit::Case::name);
  if (found == all.end()) {
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &kit::Case::name);
    const std::vector<std::string> nearest = nearest_names(name, names);
    throw InputError(fmt::format(
        "{} has no case \"{}\". {}`judge case list {}` shows them all.", problem.slug,
        shorten(name, 80), nearest.empty() ? "" : "Did you mean " + join(nearest, " or ") + "? ",
        problem.slug));
  }
  if (is_generated(*found, problem)) {
    throw InputError(fmt::format(
        "The case {} is generated, and would come back. Take it out of the function generate in "
        "{}, then run `judge generate {}`.",
        name, problem.file("spec.cpp").string(), problem.slug));
  }
  if (found->group != kit::Group::challenge &&
      std::ranges::count(all, found->group, &kit::Case::group) == 1) {
    throw InputError(fmt::format(
        "{} is the last {} case, and nothing can be judged without one. Add another first.", name,
        name_of(found->group)));
  }
  replace_text(found->file,
               without_case(kit::read_kit_text(found->file, kit::max_case_file_bytes), *found),
               kit::max_case_file_bytes);
  return *found;
}

}  // namespace judge::authoring
