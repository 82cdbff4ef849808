#include <algorithm>

#include "authoring/case_store.hpp"
#include "authoring/checks.hpp"
#include "authoring/new_problem.hpp"
#include "base/text.hpp"

namespace judge::authoring {

std::vector<std::string> unfinished_parts(const kit::Problem& problem) {
  std::vector<fs::path> files;
  for (const char* name :
       {"problem.toml", "statement.md", "template.cpp", "reference.cpp", "spec.cpp"}) {
    files.push_back(problem.file(name));
  }
  for (const fs::path& path : list_folder(problem.approaches_folder())) {
    if (path.extension() == ".cpp") files.push_back(path);
  }
  std::vector<std::string> parts;
  for (const fs::path& path : files) {
    const std::string text = kit::read_kit_text(path);
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
      ++number;
      if (!contains(line, unfinished_mark)) continue;
      parts.push_back(fmt::format("{}:{}: {} {}", path.string(), number, unfinished_mark,
                                  trim(between(line, unfinished_mark, "\n"))));
    }
  }
  if (!parts.empty()) parts.back() += "\nDelete each of these notes when its part is done.";
  const std::vector<kit::Case> cases = written_cases(problem);
  const auto lacks = [&](kit::Group group) {
    return std::ranges::find(cases, group, &kit::Case::group) == cases.end();
  };
  if (lacks(kit::Group::sample)) {
    parts.push_back(fmt::format(
        "{}: there is no sample case. Add each example of the statement with `judge case add {} "
        "--group sample --input ...`.",
        case_file_path(problem, kit::Group::sample, kit::Author::person).string(), problem.slug));
  }
  if (lacks(kit::Group::hidden)) {
    parts.push_back(fmt::format("{}: there is no hidden case. Run `judge generate {}`.",
                                problem.cases_folder().string(), problem.slug));
  }
  return parts;
}

}  // namespace judge::authoring
