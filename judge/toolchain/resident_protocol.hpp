#pragma once

#include <chrono>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What passes between the judge and a resident compiler, on one connection for each job:
//   the compiler  `greeting`
//   the judge     [job, processor seconds, readable paths a line each, a header to include first,
//                 then each file's name and text]
//   the compiler  [ending, diagnostics, the object file or the tree]
// After the tree of a unit without errors, the judge may send `go_on`, and gets its object file
// too. The job ends when the judge hangs up.
namespace judge::toolchain::resident {

constexpr std::chrono::minutes idle_limit(10);
constexpr std::size_t max_object_bytes = std::size_t{256} << 20;
constexpr std::size_t max_address_space_bytes = std::size_t{3} << 30;

constexpr std::string_view greeting = "+";

constexpr std::string_view go_on = ">";

constexpr std::string_view compile_job = "compile";
constexpr std::string_view read_job = "read";

constexpr std::string_view succeeded = "succeeded";
constexpr std::string_view rejected = "rejected";
constexpr std::string_view exhausted = "exhausted";

/// The number of fields, and then each after its length.
inline std::string pack(const std::vector<std::string_view>& fields) {
  std::string bytes;
  const auto add_number = [&](std::uint64_t number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
  };
  add_number(fields.size());
  for (const std::string_view field : fields) {
    add_number(field.size());
    bytes += field;
  }
  return bytes;
}

/// Nothing until `bytes` hold a whole message.
inline std::optional<std::vector<std::string_view>> unpack(std::string_view bytes) {
  const auto take_number = [&](std::uint64_t& number) {
    if (bytes.size() < sizeof number) return false;
    std::memcpy(&number, bytes.data(), sizeof number);
    bytes.remove_prefix(sizeof number);
    return true;
  };
  std::uint64_t count = 0;
  if (!take_number(count)) return std::nullopt;
  std::vector<std::string_view> fields;
  for (std::uint64_t length = 0; fields.size() < count; bytes.remove_prefix(length)) {
    if (!take_number(length) || length > bytes.size()) return std::nullopt;
    fields.push_back(bytes.substr(0, length));
  }
  return fields;
}

}  // namespace judge::toolchain::resident
