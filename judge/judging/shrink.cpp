#include "judging/shrink.hpp"

#include <unordered_set>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "judging/explain.hpp"
#include "judging/simplify.hpp"

namespace judge::judging {
namespace {

using Clock = std::chrono::steady_clock;

class Shrinker {
 public:
  Shrinker(Submission& submission, Verdict verdict, const Failure& failure, sandbox::StopCheck stop)
      : submission_(submission),
        examiner_(submission.examiner()),
        solver_(examiner_.toolchain(), examiner_.problem(),
                submission.build(toolchain::Flavour::checked).module),
        verdict_(verdict),
        kind_(failure.kind),
        stop_(std::move(stop)),
        best_{failure.case_name, failure.group, failure.input, kit::Answer{failure.expected}},
        tried_{fingerprint({failure.input})} {}

  void search() {
    // A failure that needs a rare shape may be far, step by step, from a small input that has it.
    constexpr std::uint32_t seeds_per_size = 12;
    for (std::uint32_t seed = 0; seed < 4 * seeds_per_size && best_.input.size() > 12; ++seed) {
      std::string input =
          examiner_.spec().random_input(seed, 1 + static_cast<int>(seed / seeds_per_size));
      if (input.size() < best_.input.size() && take(std::move(input))) break;
    }
    const auto take_one = [this](std::string input) { return take(std::move(input)); };
    for (bool simplified = true; simplified;) {
      const kit::Case current = best_;
      simplified = offer_simpler_inputs(current.input, current.answer.value().text,
                                        examiner_.problem().signature, take_one);
    }
  }

  std::optional<Failure> result() {
    if (!best_trial_) return std::nullopt;
    Failure failure = explain_failure(submission_, best_, std::move(*best_trial_));
    failure.shrunk = true;
    return failure;
  }

 private:
  bool take(std::string input) {
    if (stop_()) throw Cancelled();
    if (!tried_.insert(fingerprint({input})).second || examiner_.spec().violation(input))
      return false;
    kit::Case entry = examiner_.make_case(best_.name, std::move(input), best_.group);
    const bool alone = solver_.fresh();
    std::optional<Trial> trial = same_failure(entry);
    if (trial && !alone) {
      solver_.restart();  // The command that the report gives runs this input alone.
      trial = same_failure(entry);
    }
    if (!trial) return false;
    best_ = std::move(entry);
    best_trial_ = std::move(trial);
    return true;
  }

  std::optional<Trial> same_failure(const kit::Case& entry) {
    Trial trial = submission_.attempt(solver_, entry, std::chrono::milliseconds(100), stop_);
    const bool same = trial.verdict == verdict_ && (verdict_ == Verdict::wrong_answer ||
                                                    classify_crash(trial.outcome).kind == kind_);
    return same ? std::optional(std::move(trial)) : std::nullopt;
  }

  Submission& submission_;
  Examiner& examiner_;
  execution::Solver solver_;
  Verdict verdict_;
  std::string kind_;
  sandbox::StopCheck stop_;
  kit::Case best_;
  std::optional<Trial> best_trial_;
  std::unordered_set<std::string> tried_;
};

}  // namespace

std::optional<Failure> shrink(Submission& submission, const Report& report,
                              const sandbox::StopCheck& stop, std::chrono::milliseconds budget) {
  const bool repeatable =
      report.verdict == Verdict::wrong_answer || report.verdict == Verdict::runtime_error;
  if (!repeatable || !report.failure || report.failure->passes_alone) return std::nullopt;
  const Clock::time_point deadline = Clock::now() + budget;
  Shrinker shrinker(submission, report.verdict, *report.failure,
                    [&] { return Clock::now() > deadline || (stop && stop()); });
  try {
    shrinker.search();
  } catch (const Cancelled&) {
    if (Clock::now() <= deadline) throw;
  }
  return shrinker.result();
}

}  // namespace judge::judging
