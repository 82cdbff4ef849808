#include "authoring/add_cases.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/kit_access.hpp"
#include "authoring/verdict_check.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/approach.hpp"
#include "kit/notation.hpp"

namespace judge::authoring {
namespace {

std::string shown_input(const std::string& input, const kit::Problem& problem) {
  return shorten(kit::describe_input(input, problem.signature), 300);
}

void refuse_bad_request(const AddRequest& request) {
  const std::size_t count = request.inputs.size();
  if (count > max_cases_added_at_once) {
    throw InputError(fmt::format("There are {}, and the limit is {} at once. Add them in parts.",
                                 count_of(count, "input"), with_commas(max_cases_added_at_once)));
  }
  if (request.expected && count != 1) {
    throw InputError(fmt::format(
        "--expect is the answer to one input, but there are {}. Add them one by one, or omit it.",
        count));
  }
  const std::string& name = request.name;
  if (name.size() > 80 || name != printable(name) || name.starts_with('-') ||
      name.find_first_of(" \t\n") != std::string::npos) {
    throw InputError("A case's name is one word of at most 80 letters, such as all-equal.");
  }
}

void refuse_invalid(judging::Examiner& examiner, const std::vector<std::string>& inputs) {
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const auto violation = examiner.spec().violation(inputs[index]);
    if (!violation) continue;
    throw InputError(fmt::format(
        "{} breaks a constraint: {}.\n  {}\nNothing was added. `judge show {}` lists the "
        "constraints.",
        inputs.size() == 1 ? "The input" : fmt::format("Input {} of {}", index + 1, inputs.size()),
        *violation, shown_input(inputs[index], examiner.problem()), examiner.problem().slug));
  }
}

void refuse_unexpected(judging::Examiner& examiner, const kit::Case& entry,
                       const std::string& typed) {
  const kit::Problem& problem = examiner.problem();
  const std::string expected = kit::parse_answer(typed, problem.signature);
  if (examiner.accepts(entry, expected)) return;
  const auto rule = examiner.spec().broken_rule(entry.input, expected);
  throw InputError(fmt::format(
      "--expect disagrees with the reference{}.\n  Input      {}\n  --expect   {}\n"
      "  Reference  {}\nNothing was added. Correct --expect, or else {}.",
      rule ? ": " + *rule : "", shown_input(entry.input, problem), shorten(expected, 2000),
      shorten(examiner.expected_text(entry), 2000), problem.file("reference.cpp").string()));
}

void refuse_slow_reference(judging::Examiner& examiner, const kit::Case& entry) {
  const double time_ms = examiner.reference_ms(entry.input);
  if (has_margin(time_ms, examiner.problem())) return;
  throw InputError(fmt::format(
      "The reference takes {} on {}, over a tenth of the time limit. Nothing was added. Choose an "
      "easier input, or raise time_limit_ms in {}.",
      format_milliseconds(time_ms), shown_input(entry.input, examiner.problem()),
      examiner.problem().file("problem.toml").string()));
}

}  // namespace

std::vector<fs::path> cross_check(judging::Examiner& examiner,
                                  const std::vector<kit::Case>& cases) {
  const kit::Problem& problem = examiner.problem();
  for (const kit::Case& entry : cases) refuse_slow_reference(examiner, entry);
  const bool challenge = cases.front().group == kit::Group::challenge;
  std::vector<fs::path> confirmed_by;
  for (const kit::Approach& approach : kit::load_solutions(problem)) {
    const std::string& declared = approach.challenge_verdict;
    if (!approach.accepted() || (challenge && !declared.empty() && declared != "AC")) continue;
    const bool is_reference = approach.path == problem.file("reference.cpp");
    judging::Submission submission(examiner, {approach.path, approach.source});
    const judging::Report report = submission.judge(cases);
    if (report.verdict == execution::Verdict::accepted) {
      if (!is_reference) confirmed_by.push_back(approach.path);
      continue;
    }
    const bool too_hard = report.verdict == execution::Verdict::time_limit ||
                          report.verdict == execution::Verdict::memory_limit;
    if (too_hard && challenge && declared.empty() && !is_reference) continue;
    const std::string what = fmt::format(
        "{} should be accepted, but gets {}.{}\nNothing was added.", approach.path.string(),
        code_of(report.verdict), why_it_failed(submission, report));
    if (!too_hard) throw Fault(what + " Correct that file, or else the reference.");
    throw InputError(what + (challenge
                                 ? " Choose an easier input."
                                 : " An input that needs pruning goes in --group challenge."));
  }
  return confirmed_by;
}

Addition add_cases(judging::Examiner& examiner, const AddRequest& request) {
  const kit::Problem& problem = examiner.problem();
  refuse_bad_request(request);
  require_writable_cases(problem);
  const std::vector<kit::Case> old = written_cases(problem);
  refuse_invalid(examiner, request.inputs);
  std::vector<NewCase> cases;
  std::vector<kit::Case> fresh;
  for (const std::string& input : request.inputs) {
    kit::Case entry = examiner.make_case(request.name, input, request.group);
    if (request.expected) refuse_unexpected(examiner, entry, *request.expected);
    // Only the digest of a long answer is stored, and many of them would fill the memory.
    if (entry.answer->bytes > (1 << 16)) std::string().swap(entry.answer->text);
    if (find_duplicate(old, input, request.group) == nullptr) {
      fresh.push_back(entry);
      fresh.back().name = fmt::format("new-{}", cases.size() + 1);
    }
    cases.push_back({std::move(entry)});
  }
  Addition addition;
  if (!fresh.empty()) addition.confirmed_by = cross_check(examiner, fresh);
  addition.cases = store_cases(problem, request.group, cases);
  return addition;
}

}  // namespace judge::authoring
