#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "base/text.hpp"
#include "judging/explain.hpp"
#include "source/glue.hpp"
#include "source/subscript_guards.hpp"

namespace judge::judging {
namespace {

/// A report that holds `sign` is a crash of this kind. `{}` stands for the sanitizer's own words.
struct Symptom {
  std::string_view sign;
  const char* kind;
  const char* text;
};

constexpr const char* bad_index = "index out of range";
constexpr const char* empty_container = "empty container";
constexpr const char* null_text =
    "Null pointer: it is used without a check that it points to something.";
constexpr const char* dangling_text =
    "A reference or pointer to a local variable is used after that variable has gone.";

constexpr Symptom symptoms[] = {
    {"signed integer overflow", "signed overflow",
     "Signed overflow: {}.\nUse a wider type such as long long, or stop before the value grows so "
     "large."},
    {"negation of", "signed overflow", "Signed overflow: {}."},
    {"division by zero", "division by zero", "Division by zero."},
    {"AddressSanitizer: FPE", "division by zero", "Division by zero."},
    {"reached the end of a value-returning", "no return",
     "No return: this function reached its end without returning a value."},
    {"null pointer", "null pointer", null_text},
    {"out of bounds for type", bad_index, "Array index out of range: {}."},
    {"shift exponent", "bad shift", "Bad shift: {}."},
    {"not a valid value for type", "uninitialised value",
     "A variable is read before it was given a value."},
    {"misaligned address", "wild pointer",
     "A pointer is used that was never set, or that no longer points to an object."},
    {": runtime error: ", "undefined behaviour", "Undefined behaviour: {}."},
    {"Assertion '!this->empty()'", empty_container,
     "The container is empty: it has no front, back or top to read or remove."},
    {"Assertion '!empty()'", empty_container,
     "The string is empty: it has no front or back to read or remove."},
    {"stack-overflow", "endless recursion",
     "Endless recursion: the calls went deeper until the stack overflowed.\nCheck that a base "
     "case is reached and returns, and that every call moves towards it."},
    {"heap-use-after-free", "use after free",
     "Use after free: this memory was already released. A reference, pointer or iterator into a\n"
     "container goes stale when the container grows or the element is erased."},
    {"stack-use-after", "dangling reference", dangling_text},
    {"double-free", "double free", "The same memory is deleted twice."},
    {"alloc-dealloc-mismatch", "bad delete",
     "Pair new with delete, new[] with delete[], and malloc with free."},
    {"attempting free", "bad delete",
     "This memory did not come from new, so it cannot be deleted."},
    {"container-overflow", bad_index,
     "Out-of-bounds access: an iterator or pointer is past the last element of a vector."},
    {"buffer-overflow", bad_index,
     "Out-of-bounds access: memory outside an array or container is read or written."},
    {"buffer-underflow", bad_index,
     "Out-of-bounds access: memory before an array is read or written."},
    {"negative-size-param", bad_index, "A range of iterators ends before it begins."},
    {"points to the zero page", "null pointer", null_text},
    {"AddressSanitizer: SEGV", "wild pointer",
     "Invalid memory access: an index is far out of range, or a pointer or iterator is not valid,\n"
     "as after erasing the element that a loop is on."},
    {"AddressSanitizer: ABRT", "abort", "It called abort."},
};

Crash describe_index(std::string_view stop) {
  const std::vector<std::string_view> words = split(stop, ' ');
  if (words.size() < 4) return {bad_index, "Index out of range."};
  std::string_view container = "container";
  std::size_t earliest = stop.size();
  for (const std::string_view name : {"vector", "string", "array", "deque", "bitset"}) {
    if (stop.find(name) >= earliest) continue;
    earliest = stop.find(name);
    container = name;
  }
  const long long size = leading_integer(words[2]).value_or(0);
  return {bad_index, fmt::format("Index {} of {} {} of size {}: {}.", words[1],
                                 container == "array" ? "an" : "a", container, size,
                                 size == 0 ? "it is empty"
                                           : fmt::format("its indices are 0 to {}", size - 1))};
}

Crash describe_exception(std::string_view stop) {
  std::string text = fmt::format("Uncaught {}", trim(stop));
  if (text.ends_with(':')) text.pop_back();
  if (stop.ends_with(": stoi") || stop.ends_with(": stol") || stop.ends_with(": stoll")) {
    text += contains(stop, "out_of_range") ? "\nThe digits make a number too large for that type."
                                           : "\nThe text is empty, or is not a number.";
  } else if (contains(stop, "length_error")) {
    text += "\nA container was given a negative or enormous size.";
  }
  return {"uncaught exception", text};
}

Crash describe_ending(const execution::Outcome& outcome) {
  if (outcome.ending == sandbox::Ending::exited) {
    return {"early exit",
            fmt::format("It ended the program, with status {}, instead of returning.\n"
                        "Return from the recursion; do not call exit.",
                        outcome.code)};
  }
  if (outcome.ending != sandbox::Ending::signalled) {
    return {"damaged reply", "It wrote into the judge's own channel or memory."};
  }
  std::string text = fmt::format("It was stopped by a signal: {}.", strsignal(outcome.code));
  if (outcome.code == SIGSEGV) {
    text +=
        fmt::format("\nLook for recursion deeper than the {} MB stack, or a bad index or pointer.",
                    execution::stack_mb);
  }
  return {"crash", text};
}

/// The module's frames of the report's first stack, innermost first.
std::vector<std::string> frame_offsets(std::string_view report) {
  const std::string ours = fmt::format("frame {} ", sdk::module_path);
  std::vector<std::string> offsets;
  bool in_stack = false;
  for (std::string_view line : split(report, '\n')) {
    if (!line.starts_with("frame ") && in_stack) break;
    in_stack = line.starts_with("frame ");
    if (!line.starts_with(ours + "0x") || offsets.size() == 64) continue;
    line.remove_prefix(ours.size() + 2);
    offsets.push_back(fmt::format("{:#x}", std::max(0LL, leading_integer(line, 16).value_or(0))));
  }
  return offsets;
}

}  // namespace

Crash classify_crash(const execution::Outcome& outcome) {
  const std::string& report = outcome.report;
  const std::string_view stop = between(report, sdk::stop_marker, "\n");
  if (stop.starts_with("index ")) return describe_index(stop);
  if (stop.starts_with("exception ")) return describe_exception(stop);
  if (const auto claim = between(report, "Assertion `", "' failed"); !claim.empty()) {
    return {"failed assertion", fmt::format("The assertion {} failed.", shorten(claim, 200))};
  }
  std::string_view detail = between(report, ": runtime error: ", "\n");
  if (detail.starts_with("signed integer overflow: ")) detail = between(detail, ": ", "\n");
  for (const Symptom& symptom : symptoms) {
    if (!contains(report, symptom.sign)) continue;
    if (std::string_view(symptom.kind) == "abort" && contains(report, "Assertion '")) {
      return {"library misuse",
              fmt::format("A library call was misused: it requires {}.",
                          shorten(between(report, "Assertion '", "' failed"), 200))};
    }
    return {symptom.kind, replace_all(symptom.text, "{}", shorten(detail, 200))};
  }
  if (const auto name = between(report, "ERROR: AddressSanitizer: ", " "); !name.empty()) {
    return {"invalid memory access", fmt::format("Invalid memory access ({}).", shorten(name, 60))};
  }
  return describe_ending(outcome);
}

Diagnosis explain_crash(Submission& submission, const execution::Outcome& outcome) {
  const Crash crash = classify_crash(outcome);
  Diagnosis diagnosis{crash.text + "\n"};
  if (outcome.while_loading)
    diagnosis.text += "This happened while global variables were initialised.\n";

  std::vector<int> lines;
  for (const toolchain::SourceLine& frame :
       submission.examiner().toolchain().locate(*outcome.module, frame_offsets(outcome.report))) {
    if (frame.file == source::solution_file && frame.line > 0) lines.push_back(frame.line);
  }
  // The innermost frame of an overflow is wherever the stack happened to end.
  if (crash.kind == "endless recursion" && !lines.empty()) lines = {lines.back()};
  const std::string first_line = outcome.report.substr(0, outcome.report.find('\n'));
  const std::string_view place =
      between(first_line, std::string(source::solution_file) + ":", " runtime error");
  int column = 0;
  if (contains(first_line, " runtime error") && leading_integer(place)) {
    lines.insert(lines.begin(), static_cast<int>(leading_integer(place).value_or(0)));
    column = static_cast<int>(leading_integer(between(place, ":", ":")).value_or(0));
  }
  if (lines.empty()) return diagnosis;
  diagnosis.line = lines.front();
  if (source::has_guard(submission.source().text, diagnosis.line)) column = 0;
  diagnosis.text += submission.source().quote(diagnosis.line, column);
  return diagnosis;
}

}  // namespace judge::judging
