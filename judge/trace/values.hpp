#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "trace/trace.hpp"

namespace judge::trace {

constexpr std::string_view too_large_text = "(too large to show)";

/// Decodes the probe's snapshots, each distinct one once. Any bytes give some value.
class ValueTable {
 public:
  /// The index in `values()`. The bytes must outlive the table.
  int add(std::string_view bytes);

  std::vector<Value>& values() { return values_; }

 private:
  std::vector<Value> values_;
  std::unordered_map<std::string_view, int> by_bytes_;
  std::unordered_map<std::string, int> identities_;
  std::unordered_map<std::uint64_t, std::size_t> addresses_;  ///< Numbered as they appear.
};

}  // namespace judge::trace
