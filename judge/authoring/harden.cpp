#include "authoring/harden.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "authoring/add_cases.hpp"
#include "authoring/exposure.hpp"
#include "authoring/kit_access.hpp"
#include "authoring/mutants.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "judging/submission.hpp"
#include "kit/approach.hpp"
#include "search/hunt.hpp"

namespace judge::authoring {
namespace {

using std::chrono::nanoseconds;

/// What the search made of one suspect. With a witness, its fate has yet to be confirmed.
struct Lead {
  Suspect suspect;
  Fate fate = Fate::indistinguishable;
  std::optional<kit::Case> witness;
};

class Hardener {
 public:
  Hardener(judging::Examiner& examiner, const HardenPlan& plan)
      : examiner_(examiner),
        comparer_(examiner),
        problem_(examiner.problem()),
        plan_(plan),
        stored_(examiner.cases({kit::Group::sample, kit::Group::hidden})) {
    // Small cases first: they kill most mutants, at the least cost.
    std::ranges::stable_sort(stored_, {}, [](const kit::Case& entry) {
      return entry.input.size() + entry.answer.value().bytes;
    });
    result_ = {.slug = problem_.slug};
  }

  Hardening run() {
    for (const kit::Approach& solution : kit::load_solutions(problem_)) {
      if (!solution.accepted()) continue;
      ++result_.solutions;
      for (Lead& lead : examine_mutants({solution.path.filename(), solution.source})) {
        result_.mutants.push_back(settle(lead));
      }
    }
    std::vector<Lead> leads(plan_.submissions.size());
    for_each(leads.size(), "submissions", [&](std::size_t index) {
      leads[index] = examine_submission(plan_.submissions[index]);
    });
    for (Lead& lead : leads) result_.submissions.push_back(settle(lead));
    return std::move(result_);
  }

 private:
  void say(std::string_view activity) const {
    if (plan_.progress) plan_.progress(fmt::format("{}: {}", problem_.slug, activity));
  }

  void for_each(std::size_t count, std::string_view what,
                const std::function<void(std::size_t)>& work) const {
    parallel_for(count, core_count(), [&](std::size_t index) {
      say(fmt::format("{} of {} {}", index + 1, count, what));
      work(index);
    });
  }

  /// The inputs that tell most about a file, out of ten times as many. They are new: the caller
  /// deals with the stored ones.
  std::vector<kit::Case> inputs_for(judging::Submission& submission) const {
    constexpr std::size_t tried_for_each = 10;
    std::vector<kit::Case> cases =
        search::hunt(submission, {.random = {.count = tried_for_each * plan_.inputs,
                                             .seed = plan_.seed,
                                             .budget = std::chrono::milliseconds(5 * plan_.inputs)},
                                  .kept = plan_.inputs})
            .cases;
    std::erase_if(cases, [&](const kit::Case& entry) {
      return std::ranges::count(stored_, entry.input, &kit::Case::input) > 0;
    });
    for (kit::Case& entry : cases) {
      entry.name = "found";
      entry.group = kit::Group::hidden;
    }
    return cases;
  }

  std::vector<Lead> examine_mutants(const source::Source& solution) {
    constexpr nanoseconds budget_per_input = std::chrono::microseconds(200);
    const std::vector<Suspect> suspects = make_mutants(examiner_, solution);
    say("making inputs for " + solution.name);
    judging::Submission unchanged(examiner_, solution);
    const std::vector<kit::Case> inputs = inputs_for(unchanged);
    result_.inputs = std::max(result_.inputs, inputs.size());
    judging::CaseRunner original(comparer_, suspects[0].module);
    const auto stored =
        time_cases(examiner_, original, stored_, 10 * problem_.time_limit, nanoseconds::max());
    const auto limits = time_cases(examiner_, original, inputs, short_limit / 4,
                                   budget_per_input * static_cast<long>(plan_.inputs));
    std::vector<Lead> leads(suspects.size() - 1);
    for_each(leads.size(), "mutants of " + solution.name, [&](std::size_t index) {
      Lead& lead = leads[index] = {suspects[index + 1]};
      judging::CaseRunner runner(comparer_, lead.suspect.module, lead.suspect.variant);
      const Scan seen = scan(runner, stored_, stored, 2);
      if (seen.failed != nullptr) {
        lead.fate = Fate::killed;
        return;
      }
      if (seen.too_slow != nullptr) lead.fate = Fate::timed_out;
      expose(lead, runner, inputs, limits);
    });
    return leads;
  }

  Lead examine_submission(const source::Source& source) {
    Lead lead{{source}, Fate::killed};
    judging::Submission submission(examiner_, lead.suspect.source);
    if (submission.judge(stored_, {.one_core = true}).verdict != execution::Verdict::accepted)
      return lead;
    lead.fate = Fate::indistinguishable;
    judging::CaseRunner runner(comparer_, submission.build(toolchain::Flavour::checked).module);
    const std::vector<kit::Case> inputs = inputs_for(submission);
    expose(lead, runner, inputs, TimeLimits(inputs.size(), 4 * short_limit));
    return lead;
  }

  void expose(Lead& lead, judging::CaseRunner& runner, const std::vector<kit::Case>& inputs,
              const TimeLimits& limits) {
    const Scan seen = scan(runner, inputs, limits, lead.fate == Fate::timed_out ? 2 : 4);
    if (seen.failed != nullptr) {
      lead.witness = simplest(examiner_, runner, *seen.failed, Showing::fails);
    } else if (seen.too_slow != nullptr && lead.fate != Fate::timed_out) {
      // An endless loop is still endless on the simplest input. Mere slowness, which a hidden
      // case should not punish, shrinks to just over the limit.
      kit::Case entry = simplest(examiner_, runner, *seen.too_slow, Showing::too_slow);
      if (showing_of(runner.attempt(entry, 20 * short_limit)) != Showing::passes) {
        lead.witness = std::move(entry);
      }
    }
  }

  /// A lead counts only if the suspect, compiled alone and judged under the real limits, passes
  /// the stored cases and fails a new one.
  Examined settle(const Lead& lead) {
    const std::string& name = lead.suspect.source.name;
    if (!lead.witness) return {name, lead.fate};
    say("confirming " + name);
    judging::Submission submission(examiner_, lead.suspect.source);
    const auto fails = [&](const std::vector<kit::Case>& cases) {
      return submission.judge(cases).verdict != execution::Verdict::accepted;
    };
    if (fails(stored_)) return {name, Fate::killed};
    for (Finding& finding : result_.findings) {
      if (!finding.obstacle.empty() || !fails({finding.entry})) continue;
      finding.exposes.push_back(name);
      return {name, Fate::exposed};
    }
    if (!fails({*lead.witness})) return {name, lead.fate};
    Finding& finding = result_.findings.emplace_back(Finding{*lead.witness, {name}});
    try {
      cross_check(examiner_, {finding.entry});
    } catch (const InputError& error) {
      finding.obstacle = split(error.what(), '\n').front();
    }
    return {name, Fate::exposed};
  }

  judging::Examiner& examiner_;
  judging::Comparer comparer_;
  const kit::Problem& problem_;
  const HardenPlan& plan_;
  std::vector<kit::Case> stored_;
  Hardening result_;
};

void store_findings(Hardening& result, const kit::Problem& problem) {
  for (Finding& finding : result.findings) {
    if (!finding.obstacle.empty()) continue;
    const std::string& first = finding.exposes.front();
    // A submission's path holds a student's name.
    const bool is_mutant = std::ranges::count(result.mutants, first, &Examined::name) > 0;
    const std::string note =
        "Found by `judge harden`. Exposes " + (is_mutant ? first : "a submission");
    finding.entry =
        store_cases(problem, kit::Group::hidden, {{finding.entry, note + "."}})[0].entry;
  }
}

}  // namespace

Hardening harden(judging::Examiner& examiner, const HardenPlan& plan) {
  const kit::Problem& problem = examiner.problem();
  if (plan.add) require_writable_cases(problem);
  Hardening result = Hardener(examiner, plan).run();
  if (plan.add) store_findings(result, problem);
  return result;
}

}  // namespace judge::authoring
