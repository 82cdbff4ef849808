#include "tutor/tutor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "kit/kit.hpp"
#include "kit/notation.hpp"
#include "tutor/evidence.hpp"
#include "tutor/wording.hpp"

namespace judge::tutor {
namespace {

using execution::Verdict;
using explain::Cause;

class Tutor {
 public:
  Tutor(judging::Submission& submission, const judging::Report& report,
        const explain::Account& account, const sandbox::StopCheck& stop)
      : submission_(submission),
        problem_(submission.examiner().problem()),
        tree_(submission.tree(stop)),
        verdict_(report.verdict),
        account_(account),
        failure_(account.failure.value()),
        stop_(stop),
        exercises_(submission.examiner(), failure_, verdict_, stop) {}

  Cause find(const FullSubmit& submit) {
    const std::vector<Repair> repairs = propose_repairs(tree_, problem_.signature.method);
    const auto judge_text = [&](const std::string& text) {
      judging::Submission mended(submission_.examiner(), {submission_.source().name, text});
      judging::Report report = submit(mended);
      if (report.verdict != Verdict::accepted) return report;
      // The failure may be on an input of the learner's own, which a submit does not try.
      const kit::Case own{failure_.name, failure_.group, failure_.input,
                          kit::Answer::of(failure_.expected, problem_.comparison)};
      return mended.judge({own}, {.quick = true, .stop = stop_});
    };
    RepairSearch search(submission_, repairs, exercises_, judge_text, stop_);
    const std::optional<Remedy> remedy = search.run();
    // A crash or an endless loop has shown its own line, which is surer than a partial repair's.
    const int shown_line = account_.explanation.line();
    const bool is_sure = remedy && remedy->proof != Remedy::Proof::helps;
    if (!is_sure && shown_line != 0 && verdict_ != Verdict::time_limit) {
      add({shown_line, fmt::format("It stops on line {}.", shown_line)}, false);
    } else if (remedy) {
      describe(*remedy);
    } else if (search.has_baseline()) {
      gather_clues();
    }
    if (!remedy) say_that_no_fix_is_known(search.tried());
    if (search.has_baseline()) add_evidence(search.tried());
    const std::vector<kit::Chapter> chapters = kit::Kit(problem_.kit_root).chapters();
    if (std::ranges::find(chapters, cause_.chapter, &kit::Chapter::name) == chapters.end())
      cause_.chapter.clear();
    return std::move(cause_);
  }

 private:
  void add(const Clue& clue, bool quotes = true) {
    if (cause_.lines.empty())
      cause_.chapter = clue.chapter.empty() ? problem_.family : clue.chapter;
    cause_.explanation.say(clue.text);
    if (std::ranges::find(cause_.lines, clue.line) != cause_.lines.end()) return;
    cause_.lines.push_back(clue.line);
    if (quotes) cause_.explanation.quote(submission_.source(), clue.line);
  }

  void describe(const Remedy& remedy) {
    const Exercise& exercise = exercises_.shown();
    for (const Repair* repair : remedy.repairs) {
      const auto point = find_turning_point(submission_, exercises_, *repair, stop_);
      std::string text = describe_mistake(tree_, *repair, point);
      if (point && exercise.entry.input != failure_.input)
        text = fmt::format(
            "Take {}. {}",
            shorten(kit::describe_input(exercise.entry.input, problem_.signature), 200), text);
      if (point) text += " " + describe_effect(problem_, exercise, *point);
      add({repair->line, std::string(trim(text)), chapter_on(*repair, problem_, exercise)});
    }
    const char* edits = remedy.repairs.size() == 1 ? "One small edit" : "Two small edits";
    if (remedy.proof == Remedy::Proof::accepted) {
      cause_.fix = mended_text(tree_, remedy.repairs);
      cause_.explanation.say(fmt::format(
          "{} there, and the file passes {}.", edits,
          problem_.handout.empty() ? "a full submit"
                                   : "the handout's cases; the hidden ones may ask for more"));
    } else if (remedy.proof == Remedy::Proof::small_inputs) {
      cause_.explanation.say(fmt::format(
          "{} there, and every small input passes, but a submit runs out of time.", edits));
    } else {
      cause_.explanation.say(
          "An edit there mends some of the inputs that fail, but not all: this may not be the "
          "mistake, or not the only one.");
    }
  }

  void gather_clues() {
    const bool is_slow = verdict_ == Verdict::time_limit;
    if (const int line = account_.explanation.line(); line != 0)
      add({line, fmt::format("The time may go on line {}, as shown above.", line), "pruning"},
          false);
    std::vector<std::optional<Clue>> clues;
    if (exercises_.failing() > 0 && exercises_.shown().own.output)
      clues.push_back(clue_from_trace(submission_, exercises_.shown().entry.input, stop_));
    if (is_slow) {
      clues.push_back(clue_from_work(tree_, exercises_));
    } else {
      clues.push_back(clue_from_coverage(tree_, exercises_));
      clues.push_back(clue_from_dead_code(tree_, exercises_));
    }
    for (const std::optional<Clue>& clue : clues) {
      if (clue && clue->line != 0 && cause_.lines.size() < 2) add(*clue);
    }
  }

  void say_that_no_fix_is_known(std::size_t tried) {
    if (tried > 0) {
      cause_.explanation.say(
          fmt::format("Of {} tried, none mends the file.", count_of(tried, "small edit")));
    } else {
      cause_.explanation.say(
          "No fix was tried: the file does not fail on any input that is small enough.");
    }
    if (cause_.lines.empty())
      cause_.explanation.say("The judge cannot tell which line is at fault.");
  }

  void add_evidence(std::size_t tried) {
    cause_.evidence.say(
        fmt::format("The file fails on {} of {}. The judge tried {} on them.", exercises_.failing(),
                    count_of(exercises_.all().size(), "small input"), count_of(tried, "edit")));
    if (!cause_.fix) return;
    for (const auto& clue :
         {clue_from_coverage(tree_, exercises_), clue_from_dead_code(tree_, exercises_)}) {
      if (clue) cause_.evidence.say(clue->text);
    }
  }

  judging::Submission& submission_;
  const kit::Problem& problem_;
  const Tree& tree_;
  Verdict verdict_;
  const explain::Account& account_;
  const explain::FailedCase& failure_;
  const sandbox::StopCheck& stop_;
  Exercises exercises_;
  Cause cause_;
};

}  // namespace

std::optional<Cause> find_cause(judging::Submission& submission, const judging::Report& report,
                                const explain::Account& account, const FullSubmit& submit,
                                const sandbox::StopCheck& stop) {
  constexpr std::size_t most_statements = 1000;
  if (!account.failure) return std::nullopt;
  const Tree& tree = submission.tree(stop);
  if (tree.unreadable_line() != 0 || tree.statements().size() > most_statements) {
    Cause unknown;
    unknown.explanation.say(
        "The file is too large or too unusual for the judge to look for the line at fault.");
    return unknown;
  }
  return Tutor(submission, report, account, stop).find(submit);
}

}  // namespace judge::tutor
