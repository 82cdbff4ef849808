#include "kit/case_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/notation.hpp"

namespace judge::kit {
namespace {

constexpr std::size_t longest_stored_answer = 2048;
constexpr std::string_view digest_word = "digest ";

/// A `key: value` line, with the lines that continue it.
struct Field {
  std::string key;
  std::string value;
  int line = 0;
  int last_line = 0;
};

[[noreturn]] void fail(const fs::path& file, int line, std::string_view complaint) {
  throw Fault(fmt::format("{}:{}: {}", file.string(), line, complaint));
}

/// The word before a colon at the start of a line, in lower case.
std::string key_of(std::string_view line) {
  const auto end =
      std::ranges::find_if(line, [](unsigned char letter) { return std::isalpha(letter) == 0; });
  const std::string_view word(line.begin(), end);
  return trim(line.substr(word.size())).starts_with(':') ? lower_case(word) : "";
}

/// One at a time, so that memory grows with the cases and not with the lines.
template <class Use>
void for_each_field(std::string_view text, const fs::path& file, Use use) {
  Field field;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = trim(take_piece(text, '\n'));
    if (line.empty() || line.starts_with('#')) continue;
    if (std::string key = key_of(line); !key.empty()) {
      if (!field.key.empty()) use(field);
      field = {key, std::string(trim(line.substr(line.find(':') + 1))), number, number};
    } else if (field.key.empty() || field.key == "case" || field.key == "format") {
      fail(file, number, "this line should start with `case:`, `input:`, `answer:` or `#`.");
    } else {
      field.value.append("\n").append(line);
      field.last_line = number;
    }
  }
  if (!field.key.empty()) use(field);
}

Answer read_answer(std::string_view text, const Problem& problem) {
  if (!text.starts_with(digest_word)) {
    return Answer::of(parse_answer(text, problem.signature), problem.comparison);
  }
  const std::string_view digest = between(text, digest_word, " ");
  const auto bytes = leading_integer(between(text, " of ", " bytes"));
  if (digest.size() != 32 || !bytes || *bytes < 0) {
    throw InputError("The digest is damaged. Write the answer out, or restore the line.");
  }
  return {.digest = std::string(digest), .bytes = static_cast<std::size_t>(*bytes)};
}

void read_field(const Field& field, Case& entry, const Problem& problem) {
  if (field.key == "input" && entry.input.empty()) {
    entry.input = parse_input(field.value, problem.signature);
  } else if (field.key == "answer" && !entry.answer) {
    if (!field.value.empty()) entry.answer = read_answer(trim(field.value), problem);
  } else if (field.key == "input" || field.key == "answer") {
    throw InputError(fmt::format("A second `{}:`. Start each case with `case: NAME`.", field.key));
  } else {
    throw InputError(
        fmt::format("`{}:` is unknown. A case has `case:`, `input:` and `answer:`.", field.key));
  }
  entry.last_line = field.last_line;
}

}  // namespace

std::string_view name_of(Group group) {
  constexpr std::string_view names[] = {"sample", "hidden", "challenge", "custom"};
  return names[static_cast<int>(group)];
}

std::string Case::place() const {
  return fmt::format("{}:{}: case {}", file.string(), line, name);
}

std::vector<Case> parse_cases(std::string_view text, const fs::path& file, Group group,
                              const Problem& problem) {
  std::vector<Case> cases;
  const auto finish_case = [&] {
    if (cases.empty() || !cases.back().input.empty()) return;
    throw Fault(cases.back().place() + " has no input. Add an `input:` line.");
  };
  for_each_field(text, file, [&](const Field& field) {
    if (field.key == "format") {
      if (field.value == "1") return;
      fail(file, field.line, "this judge reads only `format: 1`. Update the judge.");
    }
    if (field.key == "case") {
      finish_case();
      if (field.value.empty()) fail(file, field.line, "give the case a name after `case:`.");
      cases.push_back({.name = field.value, .group = group, .file = file, .line = field.line});
      return;
    }
    if (cases.empty()) fail(file, field.line, "start each case with a line `case: NAME`.");
    try {
      read_field(field, cases.back(), problem);
    } catch (const InputError& error) {
      fail(file, field.line, error.what());
    }
  });
  finish_case();
  return cases;
}

std::string format_case(const Case& entry, const Problem& problem) {
  std::string text = fmt::format("\ncase: {}\ninput: {}\n", entry.name,
                                 describe_input(entry.input, problem.signature));
  if (!entry.answer) return text;
  const Answer& answer = *entry.answer;
  if (!answer.text.empty() && answer.bytes <= longest_stored_answer) {
    return text + "answer: " + answer.text + "\n";
  }
  return text + fmt::format("answer: {}{} of {} bytes\n", digest_word, answer.digest, answer.bytes);
}

}  // namespace judge::kit
