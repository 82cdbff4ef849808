#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "trace/analysis.hpp"
#include "trace/labels.hpp"
#include "trace/values.hpp"

namespace judge::trace {
namespace {

/// A statement that changes a variable, and is followed by a call.
struct Choice {
  int call_line = 0;
  bool is_ever_undone = false;
};

/// A call that returned with a variable changed, or made the same change twice over.
struct Leak {
  const Event* change;
  const Event* end;
  int before;
  int after;
};

class UndoCheck {
 public:
  explicit UndoCheck(const Trace& trace)
      : trace_(trace), program_(trace.program), current_(program_.variables.size(), none) {
    for (const Event& event : trace.events) {
      if (event.kind == Event::Kind::call) begin_call(event);
      if (event.kind == Event::Kind::exit) end_call(event);
      if (event.kind == Event::Kind::change) note_change(event);
      if (event.kind == Event::Kind::change || event.kind == Event::Kind::bind)
        current_[event.variable] = event.value;
    }
  }

  std::vector<Finding> findings() const {
    std::vector<Finding> found;
    std::set<int> reported;
    for (const Leak& leak : leaks_) {
      const auto choice = choices_.find(key_of(*leak.change));
      if (choice == choices_.end() || is_left_solved(leak, choice->second)) continue;
      if (reported.insert(leak.change->variable).second)
        found.push_back(describe(leak, choice->second));
    }
    std::ranges::stable_sort(found, {}, &Finding::line);
    return found;
  }

 private:
  struct OpenCall {
    std::vector<const Event*> changes;
    std::size_t changes_before_last_call = 0;
    std::set<int> left_by_callees;
    bool has_called = false;
    bool builds_after_calls = false;
  };

  static std::pair<int, int> key_of(const Event& change) {
    return {change.statement, change.variable};
  }

  bool same(int first, int second) const {
    return first != none && second != none &&
           trace_.values[first].identity == trace_.values[second].identity;
  }

  void begin_call(const Event& call) {
    if (!open_.empty()) {
      OpenCall& caller = open_.back();
      caller.has_called = true;
      for (std::size_t& at = caller.changes_before_last_call; at < caller.changes.size(); ++at) {
        const Event& change = *caller.changes[at];
        if (change.statement < call.statement && program_.statements[change.statement].may_choose)
          choices_.try_emplace(key_of(change), Choice{trace_.nodes[call.node].line});
      }
    }
    open_.emplace_back();
  }

  void note_change(const Event& change) {
    const Variable& variable = program_.variables[change.variable];
    OpenCall& call = open_.back();
    if (call.has_called && extends_result(trace_, change)) call.builds_after_calls = true;
    if (change.statement == none || !(variable.is_read || variable.is_copied) ||
        value_text(trace_, change.value) == too_large_text)
      return;
    // A copy dies with its call, so only the next turn of a loop can see what was left in it.
    if (variable.is_copied && program_.statements[change.statement].subject == variable.name) {
      const auto last = std::find_if(call.changes.rbegin(), call.changes.rend(), [&](auto* other) {
        return other->variable == change.variable;
      });
      if (last != call.changes.rend() && (*last)->statement == change.statement &&
          call.changes.rend() - last <= static_cast<long>(call.changes_before_last_call))
        leaks_.push_back({*last, &change, (*last)->previous, change.previous});
    }
    call.changes.push_back(&change);
  }

  void end_call(const Event& exit) {
    const OpenCall call = std::move(open_.back());
    open_.pop_back();
    const Node& node = trace_.nodes[exit.node];
    const std::vector<int>& variables = program_.functions[node.function].variables;
    for (std::size_t index = 0; index < variables.size(); ++index) {
      const int variable = variables[index];
      if (program_.variables[variable].is_copied) continue;
      const int before = node.state[index];
      const Event* departure = nullptr;
      bool changed_after_calls = false;
      for (std::size_t at = 0; at < call.changes.size(); ++at) {
        const Event& change = *call.changes[at];
        if (change.variable != variable) continue;
        if (same(change.previous, before)) departure = &change;
        changed_after_calls = node.size > 1 && at >= call.changes_before_last_call;
      }
      const int after = current_[variable];
      if (same(before, after) || (changed_after_calls && is_reordered(before, after))) {
        const auto choice = departure ? choices_.find(key_of(*departure)) : choices_.end();
        if (choice != choices_.end()) choice->second.is_ever_undone = true;
        continue;
      }
      if (!open_.empty()) open_.back().left_by_callees.insert(variable);
      // A walk that lists what it has passed on the way back means to use each edge up.
      if (departure != nullptr && !call.left_by_callees.contains(variable) &&
          !call.builds_after_calls)
        leaks_.push_back({departure, &exit, before, after});
    }
  }

  /// An item that is taken from a list of things to do may be put back anywhere.
  bool is_reordered(int before, int after) const {
    std::string first(value_text(trace_, before));
    std::string second(value_text(trace_, after));
    std::sort(first.begin(), first.end());
    std::sort(second.begin(), second.end());
    // Flags that have moved are not the same flags.
    return first == second && !contains(value_text(trace_, after), "true");
  }

  /// The search succeeded, and made no call after this one.
  bool is_left_solved(const Leak& leak, const Choice& choice) const {
    const Node& node = trace_.nodes[leak.end->node];
    const bool returns_early = node.result == none && leak.end->statement != none &&
                               program_.statements[leak.end->statement].returns;
    return leak.end->kind == Event::Kind::exit &&
           leak.end->node + node.size == std::ssize(trace_.nodes) && !trace_.truncated &&
           (value_text(trace_, node.result) == "true" || returns_early || choice.is_ever_undone);
  }

  Finding describe(const Leak& leak, const Choice& choice) const {
    const std::string& name = program_.variables[leak.change->variable].name;
    const int line = program_.statements[leak.change->statement].line;
    const auto difference = [&](int from, int to) {
      return join(describe_change(name, value_text(trace_, from), value_text(trace_, to)), ", ");
    };
    std::string ending = "returned";
    if (leak.end->kind != Event::Kind::exit) {
      ending = "went on to its next choice";
    } else if (leak.end->statement != none && program_.statements[leak.end->statement].returns) {
      ending += fmt::format(" on line {}", program_.statements[leak.end->statement].line);
    }
    return {Finding::Kind::missing_undo, name, line, leak.end->node,
            fmt::format(
                "Missing undo: line {} changes `{}` before the call on line {}, and it is "
                "not restored afterwards. {} began with {} and {} with {}.",
                line, name, choice.call_line, call_text(trace_, trace_.nodes[leak.end->node]),
                difference(leak.after, leak.before), ending, difference(leak.before, leak.after))};
  }

  const Trace& trace_;
  const Program& program_;
  std::vector<int> current_;  ///< By variable.
  std::vector<OpenCall> open_;
  std::map<std::pair<int, int>, Choice> choices_;
  std::vector<Leak> leaks_;
};

}  // namespace

std::vector<Finding> find_missing_undos(const Trace& trace) {
  return UndoCheck(trace).findings();
}

}  // namespace judge::trace
