#include "practice/debug_session.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "judging/explain.hpp"

namespace judge::practice {
namespace {

// `judge` is a common name for a learner's function, so the SDK's namespace takes another here.
constexpr const char* program_text = R"(#define judge judge_sdk_
#include "runtime/index_checks.hpp"
#include <bits/stdc++.h>
#include "sdk/decode.hpp"
#include "sdk/encode.hpp"
#include "sdk/list_node.hpp"
#include "sdk/reader.hpp"
#include "runtime/failed_checks.hpp"
#include "runtime/newer_library.hpp"
using namespace std;
template <class Class> void judge_call_() {{
  const auto input = judge::sdk::parse(R"judge_({})judge_");
{}  string text;
  judge::sdk::write(text, {});
  puts(("Answer: " + text).c_str());
}}
#undef judge
void judge_main_();
int main() {{ judge_main_(); }}
#define main learners_main_
#include "solution.cpp"
void judge_main_() {{ judge_call_<Solution>(); }}
)";

std::string program_for(const kit::Signature& signature, const std::string& input) {
  std::string declarations;
  std::vector<std::string> names;
  for (const kit::Parameter& parameter : signature.parameters) {
    declarations +=
        fmt::format("  {0} argument{1}{{}};\n  judge::sdk::read(input.items[{1}], argument{1});\n",
                    parameter.type.name(), names.size());
    names.push_back(fmt::format("argument{}", names.size()));
  }
  const std::string call = fmt::format("Class().{}({})", signature.method, join(names, ", "));
  return fmt::format(program_text, replace_all(input, ")", "\\u0029"), declarations,
                     signature.result
                         ? fmt::format("static_cast<{}>({})", signature.result->name(), call)
                         : fmt::format("({}, argument0)", call));
}

}  // namespace

std::vector<std::string> prepare_debug_session(judging::Examiner& examiner,
                                               const source::Source& source,
                                               const std::string& input, const fs::path& folder) {
  const auto gdb = toolchain::find_program("gdb");
  if (!gdb) throw Fault("gdb is not installed. Install the package gdb.");
  judging::Submission submission(examiner, source);
  if (const auto& build = submission.build(toolchain::Flavour::checked); !build.module) {
    throw InputError("The file does not compile, so it cannot be debugged.\n" +
                     judging::explain_compile_error(submission, build.diagnostics).text);
  }
  const kit::Signature& signature = examiner.problem().signature;
  if (const auto said = examiner.toolchain().build_for_debugger(
          {{"program.cpp", program_for(signature, input)}, {"solution.cpp", source.text}},
          folder)) {
    throw InputError("The file cannot be built for the debugger:\n" + shorten(*said, 2000));
  }
  std::vector<std::string> command{*gdb, "-q", folder / "program"};
  const std::string stop_on_error = "=abort_on_error=1:detect_leaks=0:symbolize=0";
  for (const std::string& line : {"set environment ASAN_OPTIONS" + stop_on_error,
                                  "set environment UBSAN_OPTIONS" + stop_on_error,
                                  std::string("skip -rfunction ^(std|__gnu_cxx)::"),
                                  "tbreak Solution::" + signature.method, std::string("run")}) {
    command.insert(command.end(), {"-ex", line});
  }
  return command;
}

}  // namespace judge::practice
