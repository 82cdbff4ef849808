#pragma once

// What a traced program writes into the file that it shares with the judge: a Totals, then records.
// It is compiled before the learner's file, so its one global name ends in an underscore.
namespace judge_probe_ {

constexpr int log_descriptor = 5;
constexpr unsigned long log_bytes = 64UL << 20;
constexpr unsigned long max_recorded_calls = 200'000;
constexpr unsigned max_value_bytes = 8192;

/// True at every instant, since the program may be killed at any.
struct Totals {
  unsigned long calls;
  unsigned long max_depth;
  unsigned long used_bytes;  ///< Of whole records.
  unsigned long is_cut;      ///< Recording has stopped; counting goes on.
};

enum class Record : int {
  call,    ///< `subject` is the function.
  change,  ///< A statement gave the variable `subject` a new value.
  bind,    ///< The name `subject` now means another object, as a parameter does in each call.
  append,  ///< The value was added to the list of answers `subject`.
  exit,    ///< The value, if there is one, was returned.
};

/// The bytes of a value follow it.
struct RecordHeader {
  Record record;
  int subject;
  int statement;  ///< The one that is running, for `call` in the caller; or -1.
  unsigned value_bytes;
};

/// A value is a tag and then what the tag's comment says. Counts take four bytes.
enum Tag : char {
  scalar = 's',     ///< A Scalar, a width, and that many bytes.
  scalars = 'a',    ///< A Scalar, a width, a count, and the bytes of each.
  bits = 'b',       ///< A count, and the bits, the lowest first.
  text = '"',       ///< A count, and the characters.
  list = '[',       ///< Values, then `end`.
  tuple = '(',      ///< Likewise.
  set = '{',        ///< Likewise, in no fixed order.
  map = '<',        ///< Likewise; each is a tuple of a key and its value.
  end = ']',        //
  pointer = '*',    ///< An address.
  tree_node = 't',  ///< An address, then the node's value.
  nothing = '0',    ///< A null pointer, or an empty optional.
  unknown = '?',    ///< Of a type that cannot be shown.
  too_large = '!',
};

enum class Scalar : char { boolean, character, integer, natural, real };

}  // namespace judge_probe_
