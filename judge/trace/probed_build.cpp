#include "trace/probed_build.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <cstring>

#include "base/error.hpp"
#include "explain/causes.hpp"
#include "explain/text_view.hpp"
#include "sandbox/shared_file.hpp"

namespace judge::trace {

ProbedBuild::ProbedBuild(judging::Submission& submission, Detail detail, toolchain::Flavour flavour,
                         const sandbox::StopCheck& stop)
    : examiner_(submission.examiner()), detail_(detail) {
  toolchain::Toolchain& toolchain = examiner_.toolchain();
  const source::Source& source = submission.source();
  const source::Tree& tree = submission.tree(stop);
  const source::Edits guards =
      flavour == toolchain::Flavour::checked ? guards_for(tree).edits : source::Edits();
  for (;;) {
    if (!tree.root().children.empty()) {
      Instrumented copy = instrument(tree, detail_ == Detail::full ? guards : source::Edits(),
                                     examiner_.problem(), detail_);
      module_ = toolchain.build(copy.unit, flavour, stop).module;
      if (module_) {
        program_ = std::move(copy.program);
        return;
      }
    }
    if (const toolchain::Build& plain = submission.build(flavour, stop); !plain.module) {
      compile_error_ = text_of(explain::explain_compile_error(submission, plain.diagnostics),
                               examiner_.problem());
      return;
    }
    if (detail_ != Detail::full) {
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
  // The solver, and its process with it, is gone before the log is read.
  ProbedRun run{execution::Solver(examiner_.toolchain(), examiner_.problem(), module_,
                                  {.log = log.descriptor()})
                    .call(input, time_limit, stop)};
  const std::string totals = log.read(0, sizeof run.totals);
  std::memcpy(&run.totals, totals.data(), totals.size());
  run.records = log.read(sizeof run.totals, run.totals.used_bytes);
  return run;
}

}  // namespace judge::trace
