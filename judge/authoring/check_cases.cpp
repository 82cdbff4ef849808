#include <algorithm>
#include <map>

#include "authoring/checks.hpp"
#include "authoring/generate.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/notation.hpp"

namespace judge::authoring {
namespace {

/// Whether `number` stands in the text by itself, with or without commas.
bool states_number(std::string_view text, long long number) {
  const auto is_digit = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  for (const std::string& spelling : {std::to_string(number), with_commas(number)}) {
    for (auto at = text.find(spelling); at != std::string_view::npos;
         at = text.find(spelling, at + 1)) {
      if (!is_digit(at - 1) && !is_digit(at + spelling.size())) return true;
    }
  }
  return false;
}

/// One end of a range, over all the cases.
struct Extreme {
  std::optional<long long> value;
  bool constant = true;  ///< False if it depends on the input, as k <= n does.
  bool reached = false;

  void add(long long seen, bool reached_here) {
    constant = constant && value.value_or(seen) == seen;
    value = seen;
    reached = reached || reached_here;
  }
};

}  // namespace

void check_generated_cases(const Subject& subject) {
  for (const auto& [path, text] : generated_files(subject.examiner)) {
    if ((fs::exists(path) ? kit::read_kit_text(path, kit::max_case_file_bytes) : "") == text)
      continue;
    subject.report(path,
                   fmt::format("the generator no longer writes these cases. Move any that you "
                               "added by hand to hidden.txt, then run `judge generate {}`.",
                               subject.problem.slug));
  }
}

void check_bounds(const Subject& subject) {
  std::map<std::string, std::pair<Extreme, Extreme>> ranges;
  for (const kit::Case& entry : subject.cases) {
    for (const execution::Bound& bound : subject.examiner.spec().bounds(entry.input)) {
      const bool decides = entry.group != kit::Group::challenge;
      ranges[bound.name].first.add(bound.low, decides && bound.low_reached);
      ranges[bound.name].second.add(bound.high, decides && bound.high_reached);
    }
  }
  const fs::path statement = subject.problem.file("statement.md");
  const std::string constraints(between(kit::read_kit_text(statement), "## Constraints", "\n## "));
  for (const auto& [name, range] : ranges) {
    for (const auto& [side, end] : {std::pair("lower", range.first), {"upper", range.second}}) {
      const long long value = end.value.value_or(0);
      if (!end.reached) {
        subject.report(
            subject.problem.file("spec.cpp"),
            fmt::format("no sample or hidden case reaches the {} bound of {}{}. Generate one.",
                        side, name, end.constant ? fmt::format(" ({})", value) : ""));
      }
      if (end.constant && !states_number(constraints, value)) {
        subject.report(statement,
                       fmt::format("its section \"## Constraints\" lacks the {} bound of {}, "
                                   "which spec.cpp sets at {}. Make the two agree.",
                                   side, name, value));
      }
    }
  }
}

void check_examples(const Subject& subject) {
  const fs::path path = subject.problem.file("statement.md");
  const std::string statement = kit::read_kit_text(path);
  constexpr std::string_view opener = "\nInput:";
  if (!contains(statement, opener)) {
    subject.report(path,
                   "it has no example. Add a code block with an `Input:` and an `Output:` line.");
  }
  for (auto at = statement.find(opener); at != std::string::npos;
       at = statement.find(opener, at + 1)) {
    const std::string_view block = between(std::string_view(statement).substr(at), opener, "```");
    const fs::path place = fmt::format(
        "{}:{}", path.string(), 2 + std::count(statement.data(), statement.data() + at, '\n'));
    try {
      const kit::Signature& signature = subject.problem.signature;
      const std::string input =
          kit::parse_input(block.substr(0, block.find("\nOutput:")), signature);
      const std::string output = kit::parse_answer(between(block, "\nOutput:", "```"), signature);
      const auto sample = std::ranges::find(subject.cases, input, &kit::Case::input);
      if (sample == subject.cases.end() || sample->group != kit::Group::sample) {
        subject.report(place, "this example is not a sample case. Add it to sample.txt.");
      } else if (!subject.examiner.accepts(*sample, output)) {
        subject.report(place, fmt::format("this example's output is wrong. Change it to {}.",
                                          shorten(subject.examiner.expected_text(*sample), 300)));
      }
    } catch (const InputError& error) {
      subject.report(place, error.what());
    }
  }
}

}  // namespace judge::authoring
