#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "base/text.hpp"
#include "explain/causes.hpp"
#include "source/glue.hpp"

namespace judge::explain {
namespace {

/// A report that holds `sign` is a crash of this kind. `{}` stands for the sanitizer's own words.
struct Symptom {
  std::string_view sign;
  const char* kind;
  const char* text;
  const char* advice = nullptr;
};

constexpr const char* bad_index = "index out of range";
constexpr const char* unset = "uninitialised value";
constexpr const char* empty_container = "empty container";
constexpr const char* null_text =
    "Null pointer: it is used without a check that it points to something.";
constexpr const char* dangling_text =
    "A reference or pointer to a local variable is used after that variable has gone.";

constexpr Symptom symptoms[] = {
    {"signed integer overflow", "signed overflow", "Signed overflow: {}.",
     "Use a wider type such as long long, or stop before the value grows so "
     "large."},
    {"negation of", "signed overflow", "Signed overflow: {}."},
    {"division by zero", "division by zero", "Division by zero."},
    {"AddressSanitizer: FPE", "division by zero", "Division by zero."},
    {"reached the end of a value-returning", "no return",
     "No return: this function reached its end without returning a value."},
    {"null pointer", "null pointer", null_text},
    {"out of bounds for type", bad_index, "Array index out of range: {}."},
    {"shift exponent", "bad shift", "Bad shift: {}."},
    {"not a valid value for type", unset, "A variable is read before it was given a value."},
    {"misaligned address", "wild pointer",
     "A pointer is used that was never set, or that no longer points to an object."},
    {": runtime error: ", "undefined behaviour", "Undefined behaviour: {}."},
    {"Assertion '!this->empty()'", empty_container,
     "The container is empty: it has no front, back or top to read or remove."},
    {"Assertion '!empty()'", empty_container,
     "The string is empty: it has no front or back to read or remove."},
    {"stack-overflow", "endless recursion",
     "Endless recursion: the calls went deeper until the stack overflowed.",
     "Check that a base "
     "case is reached and returns, and that every call moves towards it."},
    {"heap-use-after-free", "use after free",
     "Use after free: this memory was already released. A reference, pointer or iterator into a "
     "container goes stale when the container grows or the element is erased."},
    {"stack-use-after", "dangling reference", dangling_text},
    {"double-free", "double free", "The same memory is deleted twice."},
    {"alloc-dealloc-mismatch", "bad delete",
     "Pair new with delete, new[] with delete[], and malloc with free."},
    {"attempting free", "bad delete",
     "This memory is not released in the way that it was made. Delete only what new gave, as its "
     "own type, and pair new[] with delete[]."},
    {"container-overflow", bad_index,
     "Out-of-bounds access: an iterator or pointer is past the last element of a vector."},
    {"buffer-overflow", bad_index,
     "Out-of-bounds access: memory outside an array or container is read or written."},
    {"buffer-underflow", bad_index,
     "Out-of-bounds access: memory before an array is read or written."},
    {"negative-size-param", bad_index, "A range of iterators ends before it begins."},
    {"points to the zero page", "null pointer", null_text},
    {"AddressSanitizer: SEGV", "wild pointer",
     "Invalid memory access: an index is far out of range, or a pointer or iterator is not valid, "
     "as after erasing the element that a loop is on."},
    {"AddressSanitizer: ABRT", "abort", "It called abort."},
};

Explanation crash(std::string kind, std::string text) {
  return {std::move(kind), {Sentence{std::move(text)}}};
}

Explanation describe_index(std::string_view stop) {
  const std::vector<std::string_view> words = split(stop, ' ');
  if (words.size() < 4) return crash(bad_index, "Index out of range.");
  std::string_view container = "container";
  std::size_t earliest = stop.size();
  for (const std::string_view name : {"vector", "string", "array", "deque", "bitset"}) {
    if (stop.find(name) >= earliest) continue;
    earliest = stop.find(name);
    container = name;
  }
  const long long size = leading_integer(words[2]).value_or(0);
  return crash(
      bad_index,
      fmt::format("Index {} of {} {} of size {}: {}.", words[1], container == "array" ? "an" : "a",
                  container, size,
                  size == 0 ? "it is empty" : fmt::format("its indices are 0 to {}", size - 1)));
}

Explanation describe_exception(std::string_view stop) {
  std::string_view thrown = trim(stop);
  if (thrown.ends_with(':')) thrown.remove_suffix(1);
  Explanation explanation = crash("uncaught exception", fmt::format("Uncaught {}", thrown));
  if (stop.ends_with(": stoi") || stop.ends_with(": stol") || stop.ends_with(": stoll")) {
    explanation.say(contains(stop, "out_of_range")
                        ? "The digits make a number too large for that type."
                        : "The text is empty, or is not a number.");
  } else if (contains(stop, "length_error")) {
    explanation.say("A container was given a negative or enormous size.");
  }
  return explanation;
}

/// `what` is a variable's name, "part of" one, or empty.
Explanation describe_unset(std::string_view what) {
  const std::size_t name_start = what.rfind(' ') + 1;
  const std::string subject =
      what.empty()
          ? "A variable"
          : fmt::format("{}`{}`", name_start == 0 ? "" : "A part of ", what.substr(name_start));
  return crash(unset, subject + " is read before it was given a value: it is uninitialised.")
      .say("A local variable does not start at zero. Give it a value where it is declared.");
}

/// What the runner says when one of the judge's own checks fails.
std::optional<Explanation> describe_stop(std::string_view stop) {
  if (stop.starts_with("index ")) return describe_index(stop);
  if (stop.starts_with("exception ")) return describe_exception(stop);
  if (stop.starts_with("unset ")) return describe_unset(stop.substr(stop.find(' ') + 1));
  if (stop == "end") {
    return crash("end iterator", "An iterator is read at end(), where a map or set has no item.")
        .say(
            "`find` and `lower_bound` give end() when there is no such item, and `begin` does "
            "when it is empty. Compare with end() first.");
  }
  if (stop == "order") {
    return crash("invalid comparator",
                 "The comparator given to sort says that an item comes before itself.")
        .say("It must be false for equal items: use < or >, not <= or >=.");
  }
  return std::nullopt;
}

Explanation describe_ending(const execution::Outcome& outcome) {
  if (outcome.ending == sandbox::Ending::exited) {
    return crash("early exit",
                 fmt::format("It ended the program, with status {}, instead of returning.",
                             outcome.code))
        .say("Return from the recursion; do not call exit.");
  }
  if (outcome.ending != sandbox::Ending::signalled)
    return crash("damaged reply", "It wrote into the judge's own channel or memory.");
  Explanation explanation =
      crash("crash", fmt::format("It was stopped by a signal: {}.", strsignal(outcome.code)));
  if (outcome.code == SIGSEGV) {
    explanation.say(
        fmt::format("Look for recursion deeper than the {} MB stack, or a bad index or pointer.",
                    execution::stack_mb));
  }
  return explanation;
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

Explanation classify_crash(const execution::Outcome& outcome) {
  const std::string& report = outcome.report;
  if (auto stopped = describe_stop(between(report, sdk::stop_marker, "\n"))) return *stopped;
  if (const auto claim = between(report, "Assertion `", "' failed"); !claim.empty()) {
    // The macro spells out its argument with any guards in it.
    return crash("failed assertion",
                 contains(claim, "judge_")
                     ? "An assertion failed."
                     : fmt::format("The assertion {} failed.", shorten(claim, 200)));
  }
  std::string_view detail = between(report, ": runtime error: ", "\n");
  if (detail.starts_with("signed integer overflow: ")) detail = between(detail, ": ", "\n");
  for (const Symptom& symptom : symptoms) {
    if (!contains(report, symptom.sign)) continue;
    if (std::string_view(symptom.kind) == "abort" && contains(report, "Assertion '")) {
      return crash("library misuse",
                   fmt::format("A library call was misused: it requires {}.",
                               shorten(between(report, "Assertion '", "' failed"), 200)));
    }
    Explanation explanation =
        crash(symptom.kind, fmt::format(fmt::runtime(symptom.text), shorten(detail, 200)));
    return symptom.advice == nullptr ? explanation : explanation.say(symptom.advice);
  }
  if (const auto name = between(report, "ERROR: AddressSanitizer: ", " "); !name.empty())
    return crash("invalid memory access",
                 fmt::format("Invalid memory access ({}).", shorten(name, 60)));
  return describe_ending(outcome);
}

Explanation explain_crash(judging::Submission& submission, const execution::Outcome& outcome) {
  Explanation explanation = classify_crash(outcome);
  if (outcome.while_loading)
    explanation.say("This happened while global variables were initialised.");
  const source::Source& source = submission.source();
  const std::string_view first_line = between(outcome.report, "", "\n");
  const std::string_view place =
      between(first_line, std::string(source::solution_file) + ":", " runtime error");
  if (const auto line = leading_integer(place); line && contains(first_line, " runtime error")) {
    const auto column = leading_integer(between(place, ":", ":")).value_or(0);
    return explanation.quote(source, static_cast<int>(*line),
                             submission.guards().edits.original_column(
                                 source.text, static_cast<int>(*line), static_cast<int>(column)));
  }
  std::vector<int> lines;
  for (const toolchain::SourceLine& frame :
       submission.examiner().toolchain().locate(*outcome.module, frame_offsets(outcome.report))) {
    if (frame.file == source::solution_file && frame.line > 0) lines.push_back(frame.line);
  }
  if (lines.empty()) return explanation;
  // The innermost frame of an overflow is wherever the stack happened to end.
  return explanation.quote(source, outcome.overflowed_stack() ? lines.back() : lines.front());
}

}  // namespace judge::explain
