#include "judging/submission.hpp"

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "judging/judging.hpp"
#include "source/glue.hpp"

namespace judge::judging {

Report Submission::judge(const std::vector<kit::Case>& cases, const Options& options) {
  if (cases.empty()) throw Fault(examiner().problem().slug + " has no cases to judge.");
  return Judging(*this, cases, options).run();
}

const source::Tree& Submission::tree(const sandbox::StopCheck& stop) {
  const std::scoped_lock lock(tree_mutex_);
  if (!tree_) {
    const Stopwatch stopwatch;
    // With the call of its method, which may be a template.
    reading_ = examiner().toolchain().read(
        source::solution_unit(examiner().problem().signature, source_.text), stop);
    tree_.emplace(source_.text, std::exchange(reading_.tree, ""));
    read_ms_ = stopwatch.elapsed_ms();
  }
  return *tree_;
}

toolchain::Build Submission::make_build(Flavour flavour, const sandbox::StopCheck& stop) {
  const auto build_from = [&](const std::string& text, const toolchain::Reading& reading = {}) {
    return examiner().toolchain().build(source::solution_unit(examiner().problem().signature, text),
                                        flavour, stop, reading);
  };
  if (flavour == Flavour::optimised) return build_from(source_.text);
  examiner().toolchain().runtime(flavour);  // One-time work is not the reading's time.
  guards_ = source::guards_for(tree(stop));
  if (guards_.edits.empty()) return build_from(source_.text, std::exchange(reading_, {}));
  reading_ = {};
  toolchain::Build guarded = build_from(guards_.edits.applied_to(source_.text));
  if (guarded.module) return guarded;
  // Only the file as written can earn a compile error.
  for (const std::size_t offset : guards_.edits.offsets())
    guards_.unguarded_lines.insert(tree_->line_of(offset));
  guards_.edits = {};
  return build_from(source_.text);
}

void Submission::begin_build(Flavour flavour) {
  const auto slot = static_cast<std::size_t>(flavour);
  const std::scoped_lock lock(builds_mutex_);
  if (builds_.at(slot).valid()) return;
  std::packaged_task<toolchain::Build(std::stop_token)> task(
      [this, flavour](const std::stop_token& ending) {
        return make_build(flavour, [&] { return ending.stop_requested(); });
      });
  builds_[slot] = task.get_future();
  builders_[slot] = std::jthread(std::move(task));
}

const toolchain::Build& Submission::build(Flavour flavour, const sandbox::StopCheck& stop) {
  begin_build(flavour);
  const std::shared_future<toolchain::Build> made = builds_[static_cast<std::size_t>(flavour)];
  while (made.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    if (stop && stop()) throw Cancelled();
  }
  return made.get();
}

const source::Guards& Submission::guards(const sandbox::StopCheck& stop) {
  build(Flavour::checked, stop);
  return guards_;
}

}  // namespace judge::judging
