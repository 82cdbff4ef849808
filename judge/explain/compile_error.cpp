#include <cxxabi.h>
#include <fmt/core.h>

#include <memory>

#include "base/text.hpp"
#include "explain/causes.hpp"
#include "source/glue.hpp"

namespace judge::explain {
namespace {

struct CompilerError {
  std::string message;
  std::string notes;  ///< All that the compiler said after it.
  bool in_glue = false;
  int line = 0;
  int column = 0;
};

/// Reads "solution.cpp:LINE:COLUMN" from the place that starts a line of diagnostics.
bool read_place(std::string_view text, CompilerError& error) {
  for (const std::string_view lead : {"In file included from ", "from ", "./"}) {
    text = trim(text);
    if (text.starts_with(lead)) text.remove_prefix(lead.size());
  }
  const std::vector<std::string_view> parts = split(text, ':');
  if (parts.size() < 2 || parts[0] != source::solution_file || !leading_integer(parts[1]))
    return false;
  error.line = static_cast<int>(leading_integer(parts[1]).value_or(0));
  error.column = parts.size() > 2 ? static_cast<int>(leading_integer(parts[2]).value_or(0)) : 0;
  return true;
}

CompilerError first_error(std::string_view diagnostics) {
  const std::vector<std::string_view> lines = split(diagnostics, '\n');
  CompilerError error;
  for (const std::string_view line : lines) {
    if (!contains(line, "error: ") && !contains(line, "Error: ")) continue;
    error.message = between(line, "rror: ", " [-");
    error.notes = diagnostics.substr(line.data() - diagnostics.data() + line.size());
    error.in_glue = line.starts_with("glue.cpp");
    if (read_place(line, error)) return error;
    break;
  }
  // An error inside the library belongs to the learner's line that asked for that code.
  for (const std::string_view line : lines) {
    if (read_place(line, error)) break;
  }
  return error;
}

std::string readable(std::string message) {
  for (const auto& [noisy, plain] : {std::pair{"std::__cxx11::", "std::"},
                                     {"std::basic_string<char>", "string"},
                                     {"basic_string<char>", "string"},
                                     {"std::", ""},
                                     {" >", ">"}}) {
    message = replace_all(message, noisy, plain);
  }
  return shorten(message, 400);
}

/// The type in "'name'", or in "'name' (aka 'type')".
std::string type_named(std::string_view text) {
  const std::string_view meant =
      contains(text, "(aka '") ? between(text, "(aka '", "'") : between(text, "'", "'");
  std::string type = readable(std::string(meant));
  if (type.starts_with("const ")) type.erase(0, 6);
  return std::string(trim(type.substr(0, type.find_last_not_of('&') + 1)));
}

/// Why the first candidate for a call did not fit; empty if the compiler does not say.
std::string misfit_in(std::string_view notes) {
  const std::string_view note = between(notes, "no known conversion from ", "\n");
  const std::size_t to = note.find(" to '");
  const std::size_t which = note.rfind(" for ");
  if (to != std::string_view::npos && which != std::string_view::npos && which > to) {
    return fmt::format("The {} argument is of type {}, where {} is needed.",
                       between(note.substr(which), " for ", " argument"),
                       type_named(note.substr(0, to)), type_named(note.substr(to, which - to)));
  }
  const std::string_view count = between(notes, "not viable: requires ", "\n");
  return count.empty() ? "" : fmt::format("It requires {}.", count);
}

/// By the indentation: the line of the first `{` whose `}` stands further left than that line does.
/// 0 if the braces pair up, or if the layout gives no sign.
int line_of_unclosed_brace(const source::Tree& tree) {
  const std::vector<std::string_view> lines = split(tree.text(), '\n');
  const auto margin = [&](int line) { return lines[line - 1].find_first_not_of(" \t"); };
  std::vector<int> open;
  int suspect = 0;
  for (const source::Token& token : tree.tokens()) {
    const int line = tree.line_of(token.span.begin);
    if (tree.text_of(token.span) == "{") open.push_back(line);
    if (tree.text_of(token.span) != "}" || open.empty()) continue;
    const int statement = open.back();
    // The brace of a long heading stands on a line that is indented further.
    const bool is_continued = statement > 1 && (trim(lines[statement - 2]).ends_with(',') ||
                                                trim(lines[statement - 2]).ends_with("&&") ||
                                                trim(lines[statement - 2]).ends_with("||"));
    if (suspect == 0 && !is_continued && trim(lines[line - 1]).starts_with('}') &&
        margin(line) < margin(statement))
      suspect = statement;
    open.pop_back();
  }
  return open.empty() ? 0 : suspect;
}

Explanation explain_own_error(judging::Submission& submission, const CompilerError& error) {
  const source::Source& source = submission.source();
  const std::string text = readable(error.message);
  const auto redefines = [&](const std::string& name) {
    return text.starts_with("redefinition of") &&
           (text.ends_with("'" + name + "'") || text.ends_with(" " + name + "'"));
  };
  Explanation explanation;
  if (redefines("Solution")) {
    explanation.say(
        "The file has two classes named Solution. Keep one, and rename or comment out the other.");
  } else if (redefines("TreeNode")) {
    explanation.say(
        "TreeNode is already defined for you, as on LeetCode. Remove or rename this definition.");
  } else {
    explanation.say(text);
  }
  if (contains(text, "in its own initializer") || contains(text, "before deduction of")) {
    explanation.say(
        "A lambda declared `auto` cannot call itself. Declare it as function<void(int)>, with "
        "your own types, or make it a method.");
  } else if (contains(text, "Permission denied") || contains(text, "file not found") ||
             contains(text, "No such file")) {
    explanation.say(
        "A solution is one file: it can include only the headers of this machine's C++ library.");
  } else if (contains(text, "namespace 'ranges") || contains(text, "a member of 'ranges")) {
    explanation.say(
        "If it is spelled right, it is newer than this machine's C++ library. Use a loop instead.");
  }
  if (const std::string misfit = misfit_in(error.notes);
      contains(text, "no matching") && !misfit.empty())
    explanation.say(misfit);
  if (contains(text, "unordered_") && contains(text, "deleted") && contains(error.notes, "hash")) {
    explanation.say(
        "An unordered_set or unordered_map needs a hash of its key, and a vector or a pair has "
        "none. Use set or map instead.");
  }
  explanation.quote(source, error.line, error.column);
  if (const int line = line_of_unclosed_brace(submission.tree()); line != 0) {
    explanation
        .say(fmt::format("A brace is never closed. By the indentation, it is the one on line {}.",
                         line))
        .quote(source, line);
  }
  return explanation;
}

Explanation explain_call_error(judging::Submission& submission, std::string_view message) {
  const kit::Signature& signature = submission.examiner().problem().signature;
  const std::string& method = signature.method;
  const source::Tree& tree = submission.tree();
  std::vector<std::string> names;
  std::map<std::string, int> lines;
  source::walk(tree.root(), [&](const source::Ancestry& path) {
    const source::Syntax& node = *path.back();
    if (node.is_function() && lines.emplace(node.name, tree.line_of(node.spelling.begin)).second)
      names.push_back(node.name);
    return !node.is_function();
  });
  int line = lines[method];
  std::string text = fmt::format("The parameters or the return type of {} do not fit.", method);
  if (contains(message, "no member named")) {
    const std::vector<std::string> nearest = nearest_names(method, names);
    text = fmt::format("Solution has no method named {}.", method);
    if (line != 0) {
      text += " This function is outside the class.";
    } else if (!nearest.empty()) {
      text += fmt::format(" Is {} a misspelling of it?", nearest.front());
      line = lines[nearest.front()];
    }
  } else if (contains(message, "private") || contains(message, "protected")) {
    text = fmt::format("{} is not public. Write `public:` above it.",
                       contains(message, method) ? method : "The constructor of Solution");
  } else if (contains(message, "undeclared identifier") || contains(message, "unknown type name") ||
             contains(message, "was not declared")) {
    text = "The file has no class named Solution, with a capital S.";
    line = 0;
  } else if (contains(message, "constructor") || contains(message, "Solution::Solution")) {
    text = "Solution must be constructible without arguments.";
    line = lines["Solution"];
  }
  Explanation explanation;
  explanation.say(text).quote(submission.source(), line).say("The judge expects:");
  explanation.parts.emplace_back(
      Listing{fmt::format("class Solution {{\n public:\n  {};\n}};", signature.text())});
  return explanation;
}

Explanation explain_exhaustion(judging::Submission& submission) {
  constexpr std::size_t huge_bytes = std::size_t{32} << 20;
  const source::Tree& tree = submission.tree();
  const source::Syntax* largest = nullptr;
  source::walk(tree.root(), [&](const source::Ancestry& path) {
    const source::Syntax& node = *path.back();
    if (node.is_static && !node.children.empty() &&
        node.type.bytes > (largest != nullptr ? largest->type.bytes : huge_bytes))
      largest = &node;
    return true;
  });
  Explanation explanation;
  if (largest == nullptr) {
    return explanation.say(
        "The compiler ran out of time or memory on this file. Look for a huge initialised "
        "array, or heavy work in templates, macros or constexpr functions.");
  }
  return explanation
      .say(fmt::format("The program is too large to build: `{}` is an initialised global array of "
                       "{}, all of which the compiler must write out.",
                       largest->name, format_bytes(largest->type.bytes)))
      .say("Make it smaller, or leave out its initialiser and fill it when the method starts.")
      .quote(submission.source(), tree.line_of(largest->begin));
}

std::string missing_symbol(std::string_view diagnostics) {
  std::string symbol(between(diagnostics, "undefined symbol: ", "\n"));
  if (symbol.empty()) return std::string(between(diagnostics, "undefined reference to `", "'"));
  const std::unique_ptr<char, decltype(&free)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), free);
  return name ? name.get() : symbol;
}

}  // namespace

Explanation explain_compile_error(judging::Submission& submission, const std::string& diagnostics) {
  if (diagnostics.empty()) return explain_exhaustion(submission);
  if (const std::string symbol = missing_symbol(diagnostics); !symbol.empty()) {
    return Explanation()
        .say(readable(symbol) + " is declared but never defined.")
        .say(
            "Give a function its body; declare a static member `static inline`, or drop `static`.");
  }
  const CompilerError error = first_error(diagnostics);
  if (error.message.empty())
    return Explanation().say("The program cannot be linked. Look for global arrays of gigabytes.");
  const source::Source& source = submission.source();
  if (!error.in_glue) return explain_own_error(submission, error);
  // An unclosed brace or a missing semicolon is only noticed in the line that follows the file.
  const toolchain::Build alone = submission.examiner().toolchain().build(
      {{source::solution_file, source.text}}, toolchain::Flavour::checked);
  if (const CompilerError own = first_error(alone.diagnostics); !own.message.empty())
    return explain_own_error(submission, own);
  return explain_call_error(submission, error.message);
}

}  // namespace judge::explain
