#include "trace/probed_build.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <cstring>

#include "base/error.hpp"
#include "judging/explain.hpp"
#include "sandbox/shared_file.hpp"

namespace judge::trace {

void require_clang(const toolchain::Toolchain& toolchain) {
  if (!toolchain.compiler().is_clang) {
    throw InputError(fmt::format(
        "Tracing needs clang, and the judge is using {}.\nInstall clang 17 or later with its "
        "sanitizers (`sudo apt install clang-19 libclang-rt-19-dev`), and unset JUDGE_CXX if it is "
        "set.",
        toolchain.compiler().name()));
  }
}

ProbedBuild::ProbedBuild(judging::Submission& submission, Detail detail, toolchain::Flavour flavour,
                         const sandbox::StopCheck& stop)
    : examiner_(submission.examiner()), detail_(detail) {
  toolchain::Toolchain& toolchain = examiner_.toolchain();
  const source::Source& source = submission.source();
  const std::optional<Syntax> syntax = parse_syntax(toolchain, source.text, stop);
  for (;;) {
    if (syntax) {
      Instrumented copy = instrument(*syntax, source.text, examiner_.problem(), detail_);
      module_ = toolchain.build(copy.unit, flavour, stop).module;
      if (module_) {
        program_ = std::move(copy.program);
        return;
      }
    }
    if (const toolchain::Build& plain = submission.build(flavour, stop); !plain.module) {
      compile_error_ = explain_compile_error(submission, plain.diagnostics).text;
      return;
    }
    if (!syntax || detail_ != Detail::full) {
      throw InputError(source.name +
                       " compiles, but is too large or too unusual to trace. Remove the code that "
                       "the search does not use, then try again.");
    }
    detail_ = Detail::calls;
  }
}

ProbedRun ProbedBuild::run(const std::string& input, std::chrono::nanoseconds time_limit,
                           const sandbox::StopCheck& stop) const {
  const sandbox::SharedFile log(judge_probe_::log_bytes);
  const auto module = std::make_shared<toolchain::Module>(toolchain::Module{
      module_->flavour, Descriptor(fcntl(module_->file.get(), F_DUPFD_CLOEXEC, 0)),
      log.descriptor()});
  // The solver, and its process with it, is gone before the log is read.
  ProbedRun run{execution::Solver(examiner_.toolchain(), examiner_.problem(), module)
                    .call(input, time_limit, stop)};
  const std::string totals = log.read(0, sizeof run.totals);
  std::memcpy(&run.totals, totals.data(), totals.size());
  run.records = log.read(sizeof run.totals, run.totals.used_bytes);
  return run;
}

}  // namespace judge::trace
