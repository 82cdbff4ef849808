#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <mutex>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/keyboard.hpp"
#include "cli/views.hpp"
#include "practice/save_watcher.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::cli {
namespace {

constexpr std::chrono::milliseconds poll_interval{15};

class Watch {
 public:
  /// With `follows`, saving another problem's file moves on to that problem.
  Watch(Context& context, bool follows)
      : context_(context),
        terminal_(context.terminal()),
        slugs_(context.kit().slugs()),
        follows_(follows),
        watcher_(context.workspace().root()) {}

  void run(const kit::Problem& first) {
    open(first);
    while (sandbox::interrupt_signal() == 0) {
      if (keys_.empty() && saved_.empty()) {
        gather(poll_interval);
        continue;
      }
      if (quitting()) return;
      try {
        act();
      } catch (const Cancelled&) {
        continue;  // A newer save is waiting.
      } catch (const std::runtime_error& error) {
        terminal_.warn(error.what());
      }
      terminal_.write(
          terminal_.styled(
              Style::dim,
              "\nSave to run again.  s submit  c challenge  h hint  p problem  n next  q quit") +
          "\n");
    }
  }

 private:
  const kit::Problem& problem() const { return examiner_->problem(); }

  bool quitting() const { return std::ranges::find(keys_, 'q') != keys_.end(); }

  void gather(std::chrono::milliseconds patience) {
    if (const char key = keyboard_.key(patience); key != '\0' && contains("schpnq", {&key, 1}))
      keys_.push_back(key);
    const std::string name = watcher_.saved_file();
    if (name == problem().slug || (follows_ && std::ranges::find(slugs_, name) != slugs_.end()))
      saved_ = name;
    since_gathering_.lap_ms();
  }

  bool work_is_stale() {
    const std::scoped_lock lock(mutex_);
    if (since_gathering_.elapsed_ms() >= milliseconds_of(poll_interval)) gather({});
    return !saved_.empty() || quitting();
  }

  void act() {
    if (const std::string slug = std::exchange(saved_, ""); !slug.empty()) {
      if (slug != problem().slug) select(context_.kit().find(slug));
      judge(practice::Mode::run);
      return;
    }
    const char key = keys_.front();
    keys_.pop_front();
    if (key == 's' || key == 'c')
      judge(key == 's' ? practice::Mode::submit : practice::Mode::challenge);
    if (key == 'p') show_page(statement_view(context_, problem()));
    if (key == 'h')
      terminal_.say("\n" + hints_view(context_, problem(),
                                      practice::reveal_hint(problem(), context_.workspace())));
    if (key == 'n') {
      const auto entries = course_of(context_);
      const practice::CourseEntry* next = practice::next_problem(entries, problem().slug);
      if (next == nullptr) throw InputError("Every problem is solved.");
      open(next->problem);
    }
  }

  void select(const kit::Problem& chosen) {
    examiner_ = std::make_unique<judging::Examiner>(context_.toolchain(), chosen);
  }

  /// A problem that is new shows its statement; one already started is judged at once.
  void open(const kit::Problem& chosen) {
    select(chosen);
    if (context_.workspace().start(chosen)) {
      watcher_.saved_file();
      keys_.push_front('p');
    } else {
      saved_ = chosen.slug;
    }
  }

  void show_page(const std::string& text) {
    if (isatty(STDOUT_FILENO) != 0) terminal_.write("\033[H\033[2J");
    const std::string path = context_.workspace().solution_path(problem());
    terminal_.say(terminal_.styled(Style::dim, "Watching " + path) + "\n\n" + text);
  }

  void judge(practice::Mode mode) {
    show_page("");
    judge_and_show(context_, *examiner_,
                   {.mode = mode,
                    .source = practice::workspace_source(problem(), context_.workspace()),
                    .stop = [this] { return work_is_stale(); }});
  }

  Context& context_;
  Terminal& terminal_;
  std::vector<std::string> slugs_;
  bool follows_;
  practice::SaveWatcher watcher_;
  Keyboard keyboard_;
  std::unique_ptr<judging::Examiner> examiner_;
  std::mutex mutex_;  ///< Both lanes of a judging call `work_is_stale`.
  Stopwatch since_gathering_;
  std::deque<char> keys_;
  std::string saved_;
};

int watch(Context& context, const Arguments& arguments) {
  if (context.json())
    throw InputError("`judge watch` is interactive. Use `judge run --json` in scripts.");
  if (arguments.has("PROBLEM")) {
    Watch(context, false).run(context.problem());
    return status::done;
  }
  const auto entries = course_of(context);
  if (entries.empty()) throw InputError("The kit has no problems. Name another with --kit.");
  const practice::CourseEntry* next = practice::next_problem(entries);
  Watch(context, true).run(next != nullptr ? next->problem : entries.front().problem);
  return status::done;
}

}  // namespace

std::vector<Command> watch_commands() {
  return {{"watch",
           "Judge your file every time you save it",
           {{"PROBLEM", Option::Kind::optional, "Without it, whichever problem's file you save"}},
           "judge watch\njudge watch subsets",
           watch}};
}

}  // namespace judge::cli
