#include <cxxabi.h>
#include <fmt/core.h>

#include <memory>

#include "base/text.hpp"
#include "judging/explain.hpp"
#include "source/glue.hpp"
#include "source/source_scan.hpp"

namespace judge::judging {
namespace {

struct CompilerError {
  std::string message;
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

Diagnosis explain_own_error(const source::Source& source, const CompilerError& error) {
  const auto redefines = [&](const std::string& name) {
    return error.message.starts_with("redefinition of") &&
           (error.message.ends_with("'" + name + "'") || error.message.ends_with(" " + name + "'"));
  };
  std::string text = readable(error.message);
  if (redefines("Solution")) {
    text =
        "The file has two classes named Solution. Keep one, and rename or comment out the other.";
  } else if (redefines("TreeNode")) {
    text = "TreeNode is already defined for you, as on LeetCode. Remove or rename this definition.";
  } else if (contains(text, "in its own initializer") || contains(text, "before deduction of")) {
    text +=
        "\nA lambda declared `auto` cannot call itself. Declare it as function<void(int)>, with\n"
        "your own types, or make it a method.";
  } else if (contains(text, "Permission denied") || contains(text, "file not found") ||
             contains(text, "No such file")) {
    text +=
        "\nA solution is one file: it can include only the headers of this machine's C++ library.";
  } else if (contains(text, "namespace 'ranges") || contains(text, "a member of 'ranges")) {
    text +=
        "\nIf it is spelled right, it is newer than this machine's C++ library. Use a loop "
        "instead.";
  }
  return {text + "\n" + source.quote(error.line, error.column), error.line};
}

Diagnosis explain_call_error(const source::Source& source, const kit::Signature& signature,
                             std::string_view message) {
  const std::string& method = signature.method;
  const std::vector<source::Function> functions = source::scan_functions(source.text);
  std::vector<std::string> names;
  names.reserve(functions.size());
  for (const source::Function& function : functions) names.push_back(function.name);
  const auto line_of = [&](const std::string& name) {
    const auto found = std::ranges::find(functions, name, &source::Function::name);
    return found == functions.end() ? 0 : found->line;
  };

  int line = line_of(method);
  std::string text = fmt::format("The parameters or the return type of {} do not fit.", method);
  if (contains(message, "no member named")) {
    const std::vector<std::string> nearest = nearest_names(method, names);
    text = fmt::format("Solution has no method named {}.", method);
    if (line != 0) {
      text += " This function is outside the class.";
    } else if (!nearest.empty()) {
      text += fmt::format(" Is {} a misspelling of it?", nearest.front());
      line = line_of(nearest.front());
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
    line = line_of("Solution");
  }
  return {fmt::format("{}\n{}The judge expects:\n  class Solution {{\n   public:\n    {};\n  }};\n",
                      text, line == 0 ? "" : source.quote(line), signature.text()),
          line};
}

std::string missing_symbol(std::string_view diagnostics) {
  std::string symbol(between(diagnostics, "undefined symbol: ", "\n"));
  if (symbol.empty()) return std::string(between(diagnostics, "undefined reference to `", "'"));
  const std::unique_ptr<char, decltype(&free)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), free);
  return name ? name.get() : symbol;
}

}  // namespace

Diagnosis explain_compile_error(Submission& submission, const std::string& diagnostics) {
  const source::Source& source = submission.source();
  if (diagnostics.empty()) {
    return {
        "The compiler ran out of time or memory on this file. Look for a huge initialised\n"
        "array, or heavy work in templates, macros or constexpr functions.\n"};
  }
  if (const std::string symbol = missing_symbol(diagnostics); !symbol.empty()) {
    return {fmt::format(
        "{} is declared but never defined.\nGive a function its body; declare a static member "
        "`static inline`, or drop `static`.\n",
        readable(symbol))};
  }
  const CompilerError error = first_error(diagnostics);
  if (error.message.empty()) {
    return {"The program cannot be linked. Look for global arrays of gigabytes.\n"};
  }
  if (!error.in_glue) return explain_own_error(source, error);
  // An unclosed brace or a missing semicolon is only noticed in the line that follows the file.
  const auto alone = submission.examiner().toolchain().inspect(
      {{source::solution_file, source.text}}, {"-fsyntax-only"});
  if (!alone.succeeded()) return explain_own_error(source, first_error(alone.output));
  return explain_call_error(source, submission.examiner().problem().signature, error.message);
}

}  // namespace judge::judging
