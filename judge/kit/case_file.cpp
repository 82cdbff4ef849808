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
  std::string key;
  for (const unsigned char letter : line) {
    if (std::isalpha(letter) == 0) break;
    key += static_cast<char>(std::tolower(letter));
  }
  return trim(line.substr(key.size())).starts_with(':') ? key : "";
}

std::vector<Field> read_fields(std::string_view text, const fs::path& file) {
  std::vector<Field> fields;
  int number = 0;
  for (std::string_view line : split(text, '\n')) {
    ++number;
    line = trim(line);
    if (line.empty() || line.starts_with('#')) continue;
    if (std::string key = key_of(line); !key.empty()) {
      fields.push_back({key, std::string(trim(line.substr(line.find(':') + 1))), number, number});
    } else if (fields.empty() || fields.back().key == "case" || fields.back().key == "format") {
      fail(file, number, "this line should start with `case:`, `input:`, `answer:` or `#`.");
    } else {
      fields.back().value.append("\n").append(line);
      fields.back().last_line = number;
    }
  }
  return fields;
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
  for (const Field& field : read_fields(text, file)) {
    if (field.key == "format") {
      if (field.value == "1") continue;
      fail(file, field.line, "this judge reads only `format: 1`. Update the judge.");
    }
    if (field.key == "case") {
      if (field.value.empty()) fail(file, field.line, "give the case a name after `case:`.");
      cases.push_back({.name = field.value, .group = group, .file = file, .line = field.line});
      continue;
    }
    if (cases.empty()) fail(file, field.line, "start each case with a line `case: NAME`.");
    try {
      read_field(field, cases.back(), problem);
    } catch (const InputError& error) {
      fail(file, field.line, error.what());
    }
  }
  for (const Case& entry : cases) {
    if (entry.input.empty()) throw Fault(entry.place() + " has no input. Add an `input:` line.");
  }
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
