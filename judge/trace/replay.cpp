#include "trace/replay.hpp"

#include <cstring>

#include "trace/probe/log_format.hpp"
#include "trace/values.hpp"

namespace judge::trace {
namespace {

using judge_probe_::Record;
using judge_probe_::RecordHeader;

class Replay {
 public:
  explicit Replay(Trace& trace)
      : trace_(trace),
        program_(trace.program),
        current_(program_.variables.size(), none),
        is_rebound_(program_.variables.size()) {}

  bool apply(const RecordHeader& header, std::string_view bytes) {
    if (header.statement < none || header.statement >= std::ssize(program_.statements))
      return false;
    if (header.record == Record::call) return begin_call(header);
    if (open_ == none) return false;
    Event event{.node = open_,
                .statement = header.statement,
                .value = bytes.empty() ? none : table_.add(bytes)};
    if (header.record == Record::exit) {
      event.kind = Event::Kind::exit;
      trace_.nodes[open_].result = event.value;
      trace_.nodes[open_].fate = Fate::plain;
      close_call();
    } else if (header.subject < 0 || header.subject >= std::ssize(current_) || bytes.empty()) {
      return false;
    } else if (header.record == Record::append) {
      event.kind = Event::Kind::append;
      event.variable = header.subject;
    } else {
      event.variable = header.subject;
      event.previous = std::exchange(current_[event.variable], event.value);
      const bool is_change = header.record == Record::change && event.previous != none;
      event.kind = is_change ? Event::Kind::change : Event::Kind::bind;
    }
    is_entering_ = is_entering_ && event.kind == Event::Kind::bind;
    // A static local is first seen a little after the call has begun.
    if (is_entering_ || (event.kind == Event::Kind::bind && event.previous == none)) bind(event);
    trace_.events.push_back(event);
    return true;
  }

  void finish() {
    while (open_ != none) close_call();
    trace_.values = std::move(table_.values());
    trace_.roles.assign(current_.size(), Role::state);
    for (const Function& function : program_.functions) {
      for (std::size_t index = 0; index < function.parameter_count; ++index) {
        const int variable = function.variables[index];
        if (is_rebound_[variable] || is_small_copy(variable))
          trace_.roles[variable] = Role::argument;
      }
    }
  }

 private:
  bool begin_call(const RecordHeader& header) {
    if (header.subject < 0 || header.subject >= std::ssize(program_.functions) ||
        trace_.nodes.size() == judge_probe_::max_recorded_calls)
      return false;
    Node node{.parent = open_,
              .function = header.subject,
              .depth = open_ == none ? 1 : trace_.nodes[open_].depth + 1,
              .line = header.statement == none ? 0 : program_.statements[header.statement].line};
    for (const int variable : program_.functions[node.function].variables)
      node.state.push_back(current_[variable]);
    open_ = static_cast<int>(trace_.nodes.size());
    trace_.nodes.push_back(std::move(node));
    trace_.events.push_back({Event::Kind::call, open_, header.statement});
    is_entering_ = true;
    return true;
  }

  void close_call() {
    Node& node = trace_.nodes[open_];
    node.size = static_cast<int>(trace_.nodes.size()) - open_;
    open_ = node.parent;
  }

  void bind(const Event& event) {
    Node& node = trace_.nodes[open_];
    const std::vector<int>& variables = program_.functions[node.function].variables;
    for (std::size_t index = 0; index < variables.size(); ++index) {
      if (variables[index] == event.variable) node.state[index] = event.value;
    }
    const bool is_copied = program_.variables[event.variable].is_copied;
    if (event.previous != none && (is_copied || node.parent != none))
      is_rebound_[event.variable] = true;
  }

  bool is_small_copy(int variable) const {
    constexpr std::size_t small = 12;
    return program_.variables[variable].is_copied && current_[variable] != none &&
           trace_.values[current_[variable]].text.size() <= small;
  }

  Trace& trace_;
  const Program& program_;
  ValueTable table_;
  std::vector<int> current_;  ///< By variable.
  std::vector<bool> is_rebound_;
  int open_ = none;
  bool is_entering_ = false;
};

}  // namespace

void replay(std::string_view records, Trace& trace) {
  Replay replay(trace);
  RecordHeader header{};
  while (records.size() >= sizeof header) {
    std::memcpy(&header, records.data(), sizeof header);
    records.remove_prefix(sizeof header);
    if (header.value_bytes > std::min<std::size_t>(records.size(), judge_probe_::max_value_bytes) ||
        !replay.apply(header, records.substr(0, header.value_bytes)))
      break;
    records.remove_prefix(header.value_bytes);
  }
  replay.finish();
}

}  // namespace judge::trace
