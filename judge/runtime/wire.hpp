#pragma once

#include <cstddef>
#include <cstdint>

// What passes between the judge and the runner: frames, each a Header and then its payload.
// The runner first sends `done` unasked, and then answers each request with one frame.
#include "runtime/note.hpp"
#include "sdk/encode.hpp"

namespace judge::sdk {

constexpr int channel_descriptor = 3;
constexpr const char* module_path = "/proc/self/fd/4";

/// Starts the line that the runner prints when it stops a solution.
constexpr const char* stop_marker = "judge-stop: ";

enum class Message : std::uint32_t {
  // Requests.
  load,          ///< Load the module, running its static initialisers.
  call,          ///< Payload: the list of arguments. Reply: the answer.
  validate,      ///< Payload: the list of arguments. Reply: the bounds checked, one a line.
  check,         ///< Payload: the list of arguments, with the answer as one more.
  generate,      ///< Payload: [seed]. Reply: group, name and arguments on a line each, a case.
  random_input,  ///< Payload: [seed,size]. Reply: the list of arguments.
  growth_input,  ///< Payload: [n]. Reply: the list of arguments.
  // Replies.
  done,
  refused,      ///< Payload: why.
  unsupported,  ///< The spec lacks this optional function.
  too_large,
  // More requests.
  weigh,  ///< Like validate. Reply: what `plain_steps` gives, or nothing if the spec lacks it.
  /// Payload: another request as one byte, then payloads for it, each ending in a line break.
  /// Reply: an Item and its payload for each of the first few, as many as are soon done.
  batch,
};

struct Header {
  Message message = Message::done;
  std::uint32_t payload_bytes = 0;
  std::int64_t call_nanoseconds = 0;
};

struct Item {
  Message message = Message::done;
  std::uint32_t payload_bytes = 0;
  judge_coverage_::Note note{};
};

}  // namespace judge::sdk
