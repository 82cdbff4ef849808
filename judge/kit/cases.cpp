#include "kit/cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge::kit {
namespace {

void refuse_unread_files(const Problem& problem, const std::set<fs::path>& read) {
  for (const fs::path& path : list_folder(problem.cases_folder())) {
    const std::string name = path.filename();
    const bool editors_backup = name.ends_with('~') || name.starts_with('#') ||
                                name.ends_with(".bak") || name.ends_with(":Zone.Identifier");
    if (!read.contains(path) && !editors_backup && path.extension() != ".md") {
      throw Fault(fmt::format(
          "{} would never be judged. Move its cases into sample.txt, hidden.txt or challenge.txt.",
          path.string()));
    }
  }
}

void refuse_incomplete(const std::vector<Case>& cases, const Problem& problem) {
  std::map<std::string_view, const Case*> named;
  for (const Case& entry : cases) {
    if (!entry.answer) {
      throw Fault(fmt::format(
          "{} has no answer. Add an `answer:` line, or let `judge generate {}` fill it in.",
          entry.place(), problem.slug));
    }
    if (const auto [other, is_new] = named.emplace(entry.name, &entry); !is_new) {
      throw Fault(fmt::format("{} has the same name as {}. Rename one.", entry.place(),
                              other->second->place()));
    }
  }
}

}  // namespace

fs::path case_file_path(const Problem& problem, Group group, Author author) {
  return problem.cases_folder() /
         fmt::format("{}{}.txt", name_of(group), author == Author::generator ? ".generated" : "");
}

std::vector<Case> load_case_file(const Problem& problem, Group group, Author author) {
  const fs::path path = case_file_path(problem, group, author);
  if (!fs::exists(path)) return {};
  return parse_cases(read_kit_text(path, max_case_file_bytes), path, group, problem);
}

std::vector<Case> load_cases(const Problem& problem) {
  std::vector<Case> cases;
  std::set<fs::path> read;
  for (const Group group : {Group::sample, Group::hidden, Group::challenge}) {
    for (const Author author : {Author::person, Author::generator}) {
      read.insert(case_file_path(problem, group, author));
      for (Case& entry : load_case_file(problem, group, author)) cases.push_back(std::move(entry));
    }
  }
  refuse_unread_files(problem, read);
  refuse_incomplete(cases, problem);
  const auto rank = [](const Case& entry) {
    const bool by_size = entry.group != Group::sample && entry.answer;
    return std::pair(entry.group, by_size ? entry.input.size() + entry.answer->bytes : 0);
  };
  std::stable_sort(cases.begin(), cases.end(),
                   [&](const Case& left, const Case& right) { return rank(left) < rank(right); });
  return cases;
}

std::string cases_version(const std::vector<Case>& cases) {
  std::vector<std::string> inputs;
  for (const Case& entry : cases) {
    if (entry.group != Group::challenge) inputs.push_back(fingerprint({entry.input}));
  }
  std::sort(inputs.begin(), inputs.end());
  return fingerprint({sweep_edition, join(inputs, "")});
}

}  // namespace judge::kit
