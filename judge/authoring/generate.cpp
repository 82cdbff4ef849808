#include "authoring/generate.hpp"

#include <fmt/core.h>

#include <set>

#include "authoring/kit_access.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/notation.hpp"

namespace judge::authoring {
namespace {

using kit::Author;
using kit::Group;

/// The file's text with the missing answers added.
std::string with_answers(judging::Examiner& examiner, Group group) {
  const kit::Problem& problem = examiner.problem();
  std::map<int, std::string> answers;  // By the line that each goes after.
  for (const kit::Case& entry : kit::load_case_file(problem, group, Author::person)) {
    if (entry.answer) continue;
    try {
      const std::string lines = kit::format_case(examiner.make_case("", entry.input), problem);
      answers[entry.last_line] = lines.substr(lines.rfind("\nanswer:") + 1);
    } catch (const InputError& error) {
      throw Fault(entry.place() + ": " + error.what());
    }
  }
  if (answers.empty()) return "";
  const std::string old =
      kit::read_kit_text(case_file_path(problem, group, Author::person), kit::max_case_file_bytes);
  std::string text;
  std::string_view rest = old;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = take_piece(rest, '\n');
    if (trim(line) != "answer:") text.append(line) += '\n';
    if (const auto answer = answers.find(number); answer != answers.end()) text += answer->second;
  }
  return text;
}

}  // namespace

std::map<fs::path, std::string> generated_files(judging::Examiner& examiner) {
  const kit::Problem& problem = examiner.problem();
  const auto path_of = [&](Group group) {
    return case_file_path(problem, group, Author::generator);
  };
  std::map<fs::path, std::string> files{{path_of(Group::hidden), ""},
                                        {path_of(Group::challenge), ""}};
  std::set<std::string> inputs;
  std::map<std::string, int> uses;
  for (const kit::Case& entry : examiner.spec().generate()) {
    if (!inputs.insert(entry.input).second) continue;
    if (const auto violation = examiner.spec().violation(entry.input)) {
      throw Fault(
          fmt::format("{}: the generated case {} breaks a constraint: {}. Correct generate.\n  {}",
                      problem.file("spec.cpp").string(), entry.name, *violation,
                      shorten(kit::describe_input(entry.input, problem.signature), 300)));
    }
    std::string& text = files[path_of(entry.group)];
    if (text.empty()) {
      text = fmt::format("# Written by `judge generate`. Cases of your own go in {}.txt.\n{}",
                         name_of(entry.group), kit::case_file_header);
    }
    const int use = ++uses[entry.name];
    const std::string name = use == 1 ? entry.name : fmt::format("{}-{}", entry.name, use);
    text += kit::format_case(examiner.make_case(name, entry.input), problem);
  }
  return files;
}

std::vector<fs::path> generate(judging::Examiner& examiner) {
  std::map<fs::path, std::string> files = generated_files(examiner);
  const CasesLock lock(examiner.problem());
  for (const Group group : {Group::sample, Group::hidden, Group::challenge}) {
    if (std::string text = with_answers(examiner, group); !text.empty()) {
      files[case_file_path(examiner.problem(), group, Author::person)] = std::move(text);
    }
  }
  std::vector<fs::path> changed;
  for (const auto& [path, text] : files) {
    if (decode_text(read_bytes(path).value_or("")) == text) continue;
    if (text.empty()) {
      fs::remove(path);
    } else {
      replace_text(path, text, kit::max_case_file_bytes);
    }
    changed.push_back(path);
  }
  return changed;
}

}  // namespace judge::authoring
