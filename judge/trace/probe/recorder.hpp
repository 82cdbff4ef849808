#pragma once

#include "counter.hpp"
#include "snapshot.hpp"

// What the lines added to the learner's file call; instrument.cpp writes those lines. The names
// that they use end in an underscore, out of the way of the learner's macros.
#pragma clang attribute push(__attribute__((__no_sanitize__("address", "undefined"))), \
                             apply_to = function)
namespace judge_probe_ {

/// Some two seconds' worth. A count, not a clock, so that a trace is the same every time.
constexpr unsigned long max_pieces_written = 200'000'000;

/// Logs the snapshot.
inline void log_record(Record record, int subject, int statement) {
  const unsigned long start = sizeof(Totals) + totals->used_bytes;
  const RecordHeader header{record, subject, statement, static_cast<unsigned>(snapshot_bytes)};
  if (start + sizeof header + snapshot_bytes > log_bytes) totals->is_cut = 1;
  if (totals->is_cut) return;
  char* const place = reinterpret_cast<char*>(totals) + start;
  __builtin_memcpy(place, &header, sizeof header);
  __builtin_memcpy(place + sizeof header, snapshot, snapshot_bytes);
  totals->used_bytes += sizeof header + snapshot_bytes;
}

struct Watch_ {
  int variable;
  const void* object;  ///< Null until a static local has been declared.
  Writer writer;
  bool is_constant;
};

template <class Type>
Watch_ watch_(int variable, Type& object) {
  return {variable, __builtin_addressof(object), write_object<std::remove_const_t<Type>>,
          std::is_const_v<Type>};
}

template <class Item>
Watch_ watch_array_(int variable, Item* first) {
  return {variable, first, write_array<Item>, false};
}

/// What the log last said of a variable.
struct Logged {
  char bytes[max_value_bytes];
  unsigned long count;
  const void* oversized;  ///< This object is no longer looked at.
};
static Logged logged[JUDGE_VARIABLES_];

inline void log_if_new(Record record, const Watch_& watched, int statement) {
  Logged& last = logged[watched.variable];
  if (watched.object == nullptr || watched.object == last.oversized) return;
  last.oversized = take_snapshot(watched.writer, watched.object) ? nullptr : watched.object;
  if (snapshot_bytes == last.count && __builtin_memcmp(snapshot, last.bytes, last.count) == 0)
    return;
  last.count = snapshot_bytes;
  __builtin_memcpy(last.bytes, snapshot, snapshot_bytes);
  log_record(record, watched.variable, statement);
}

class Frame_;
static Frame_* current = nullptr;

/// One of these lives in each call of a recursive function.
class Frame_ {
 public:
  Frame_(int function, const Watch_* watches, int count)
      : watches_(watches), count_(count), caller_(current) {
    current = this;
    if (totals->calls > max_recorded_calls) totals->is_cut = 1;
    if (totals->is_cut) return;
    if (caller_ != nullptr) caller_->log_changes();
    snapshot_bytes = 0;
    log_record(Record::call, function, caller_ != nullptr ? caller_->statement_ : -1);
    log_bindings(caller_);
  }

  ~Frame_() {
    current = caller_;
    if (totals->is_cut) return;
    if (!has_exited_) exit(nullptr, nullptr);
    if (caller_ != nullptr) caller_->log_bindings(this);
  }

  /// Comes before each statement. Always false, so that it can stand in an `if`.
  bool at_(int statement, bool writes) {
    if (may_have_changed_) log_changes();
    statement_ = statement;
    may_have_changed_ = writes;
    return false;
  }

  void exit(Writer writer, const void* result) {
    has_exited_ = true;
    log_changes();
    log_value(Record::exit, 0, writer, result);
  }

  void log_value(Record record, int subject, Writer writer, const void* object) const {
    if (totals->is_cut) return;
    snapshot_bytes = 0;
    if (writer != nullptr) take_snapshot(writer, object);
    log_record(record, subject, statement_);
  }

 private:
  void log_changes() const {
    if (pieces_written > max_pieces_written) totals->is_cut = 1;
    if (totals->is_cut) return;
    for (int index = 0; index < count_; ++index) {
      if (!watches_[index].is_constant) log_if_new(Record::change, watches_[index], statement_);
    }
  }

  /// Control has just come from `other`, whose variables the log is up to date with.
  void log_bindings(const Frame_* other) const {
    for (int index = 0; index < count_; ++index) {
      const Watch_& ours = watches_[index];
      const Watch_* theirs =
          other != nullptr && index < other->count_ ? other->watches_ + index : 0;
      if (theirs && theirs->variable == ours.variable && theirs->object == ours.object) continue;
      log_if_new(Record::bind, ours, statement_);
    }
  }

  Counter_ counter_;
  const Watch_* watches_;
  int count_;
  Frame_* caller_;
  int statement_ = -1;
  bool may_have_changed_ = false;
  bool has_exited_ = false;
};

/// `return Returning_<Type>(frame, 0) = x;` converts x, even a braced list, as `return x;` would.
template <class Type>
struct Returning_ {
  explicit Returning_(Frame_& owner, int /*so that no braced list converts to this*/)
      : frame(owner) {}
  Type operator=(Type result) const {
    frame.exit(write_object<std::remove_cvref_t<Type>>, __builtin_addressof(result));
    return static_cast<Type&&>(result);
  }
  Frame_& frame;
};

/// `Appending_(list, variable).target_().push_back(x);` logs x. A set is given its item by way of
/// an empty one, so that an item that it already has is logged too.
template <class List>
struct Appending_ {
  static constexpr bool is_set = requires { typename List::key_type; };

  Appending_(List& answers, int id) : real(answers), variable(id) {}

  List& target_() {
    if constexpr (is_set) {
      return fresh;
    } else {
      return real;
    }
  }

  ~Appending_() {
    if constexpr (is_set) {
      if (!fresh.empty()) log(*fresh.begin());
      real.merge(fresh);
    } else {
      if (!real.empty()) log(static_cast<const List&>(real).back());
    }
  }

  template <class Item>
  void log(const Item& item) const {
    if (current != nullptr) current->log_value(Record::append, variable, write_object<Item>, &item);
  }

  List& real;
  int variable;
  std::conditional_t<is_set, List, char> fresh{};
};

}  // namespace judge_probe_
#pragma clang attribute pop
