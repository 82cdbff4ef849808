#include "practice/debug_session.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "explain/text_view.hpp"

namespace judge::practice {
namespace {

// `judge` is a common name for a learner's function, so the SDK's namespace takes another here.
constexpr const char* program_text = R"(#define judge judge_sdk_
#include "runtime/library_checks.hpp"
#include <bits/stdc++.h>
#include "sdk/decode.hpp"
#include "sdk/encode.hpp"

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
void* judge_main_(void*);
int main() {{
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, size_t{{{}}} << 20);
  pthread_t thread;
  return pthread_create(&thread, &attributes, judge_main_, nullptr) || pthread_join(thread, nullptr);
}}
#define main learners_main_
#include "checked.cpp"
void* judge_main_(void*) {{ judge_call_<Solution>(); return nullptr; }}
)";

std::string program_for(const kit::Signature& signature, const std::string& input, int stack_mb) {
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
                         : fmt::format("({}, argument0)", call),
                     stack_mb);
}

}  // namespace

DebugSession prepare_debug_session(judging::Examiner& examiner, const source::Source& source,
                                   const kit::Case& entry, const fs::path& folder) {
  const auto gdb = toolchain::find_program("gdb");
  if (!gdb) throw Fault("gdb is not installed. Install the package gdb.");
  judging::Submission submission(examiner, source);
  const judging::Report report = submission.judge({entry}, {.quick = true});
  const std::string why =
      text_of(explain::account_of(submission, report).explanation, examiner.problem());
  if (report.verdict == execution::Verdict::compile_error)
    throw InputError("The file does not compile, so it cannot be debugged.\n" + why);
  const kit::Signature& signature = examiner.problem().signature;
  const int stack_mb =
      execution::Setup{.has_deep_stack = !report.failure || report.failure->trial.outcome.output}
          .stack_mb_for(toolchain::Flavour::checked);
  // The debugger lists the file as it was written, and runs its guarded copy line for line.
  const bool has_list_node =
      std::ranges::count(submission.tree().root().children, "ListNode", &source::Syntax::name) > 0;
  const std::string checked = (has_list_node ? "" : "#include \"sdk/list_node.hpp\"\n") +
                              std::string("#line 1 \"solution.cpp\"\n") +
                              submission.guards().edits.applied_to(source.text);
  if (const auto said = examiner.toolchain().build_for_debugger(
          {{"program.cpp", program_for(signature, entry.input, stack_mb)},
           {"checked.cpp", checked},
           {"solution.cpp", source.text}},
          folder)) {
    throw InputError("The file cannot be built for the debugger:\n" + shorten(*said, 2000));
  }
  std::vector<std::string> steps;
  for (const std::string& options : runner_environment(toolchain::Flavour::checked))
    steps.push_back("set environment " + options + ":abort_on_error=1");
  steps.insert(steps.end(),
               {"set print thread-events off", "skip -rfunction ^(std::|__gnu_cxx::|judge_)",
                "tbreak Solution::" + signature.method, "run"});
  DebugSession session{
      fmt::format("{}  {}\n{}", code_of(report.verdict), title_of(report.verdict), why),
      {*gdb, "-q", folder / "program"}};
  for (const std::string& step : steps)
    session.command.insert(session.command.end(), {"-ex", step});
  return session;
}

}  // namespace judge::practice
