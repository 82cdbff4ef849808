#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judging/examiner.hpp"
#include "source/source.hpp"
#include "trace/program.hpp"

namespace judge::trace {

/// Stands for no node, value or statement.
constexpr int none = -1;

struct Value {
  std::string text;  ///< Printable ASCII; lists, strings and numbers are written as in JSON.
  int identity = 0;  ///< Equal for two values that mean the same.
};

struct Event {
  enum class Kind : std::uint8_t { call, change, bind, append, exit };

  Kind kind = Kind::call;
  int node = none;
  int statement = none;  ///< For a call, the caller's.
  int variable = none;
  int value = none;
  int previous = none;  ///< The value that the variable had.
};

enum class Fate : std::uint8_t { plain, answer, dead_end, unfinished };

/// One call. Nodes are in the order of their calls, so a subtree is a run of them.
struct Node {
  int parent = none;
  int function = 0;
  int depth = 1;
  int size = 1;  ///< Of its subtree.
  int line = 0;  ///< Of the call; 0 if it was made from outside the recursion.
  int result = none;
  Fate fate = Fate::unfinished;
  std::vector<int> state;  ///< The values of its function's variables when it began.
  std::string answer;      ///< The answers that it added.
  std::string addition;    ///< How it lengthened an answer that is built piece by piece.
};

struct Finding {
  enum class Kind : std::uint8_t { missing_undo, repeated_call, repeated_answer };

  Kind kind = Kind::missing_undo;
  std::string variable;
  int line = 0;
  int node = none;   ///< A call that shows it.
  std::string text;  ///< Complete by itself, on one line.
};

/// The part that a variable played in this run.
enum class Role : std::uint8_t {
  state,     ///< Shared by the calls.
  argument,  ///< Each call has its own.
  tally,     ///< A count of answers, or the best one so far.
};

/// One run of a solution on one input.
struct Trace {
  kit::Problem problem;
  source::Source source;
  std::string input;

  /// Of this input alone.
  execution::Verdict verdict = execution::Verdict::accepted;
  std::optional<std::string> output;
  std::string expected;
  std::string message;  ///< Why it did not compile or finish, or why there is no tree; or empty.

  std::size_t calls = 0;
  std::size_t max_depth = 0;
  bool truncated = false;   ///< There were more calls than `nodes` holds.
  std::size_t answers = 0;  ///< This and the next count only the calls in `nodes`.
  std::size_t dead_ends = 0;

  Program program;
  std::vector<Role> roles;  ///< By variable.
  std::vector<Value> values;
  std::vector<Node> nodes;
  std::vector<Event> events;
  std::vector<Finding> findings;

  /// False if it did not compile, crashed or passed a limit.
  bool finished() const { return output.has_value(); }
};

/// Runs `source`, confined, on a canonical `input`, or else on the first sample, and records its
/// recursion. Throws InputError if the input breaks a constraint.
Trace record_trace(judging::Examiner& examiner, const source::Source& source,
                   const std::optional<std::string>& input, const sandbox::StopCheck& stop = {});

/// The totals, at most `max_lines` of the tree and the findings, as text that cannot steer a
/// terminal.
std::string trace_text(const Trace& trace, std::size_t max_lines);

/// One JSON object.
std::string trace_json(const Trace& trace);

/// A whole HTML page. It loads nothing, and needs only `allow-scripts` in a sandboxed frame.
std::string trace_page(const Trace& trace);

}  // namespace judge::trace
