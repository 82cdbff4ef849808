#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace judge::kit {

enum class Comparison : std::uint8_t {
  exact,
  outer_order_free,
  outer_and_inner_order_free,
  checker
};

/// Equal for two canonical answers exactly when the comparison holds them equal, duplicates
/// counted, up to a chance of about 2^-64. Linear time. Case files store it, so it never changes.
std::string digest_of(std::string_view answer, Comparison comparison);

/// A right answer. A case file holds only the digest of a long one.
struct Answer {
  std::string text;  ///< Canonical, or empty.
  std::string digest;
  std::size_t bytes = 0;

  static Answer of(std::string text, Comparison comparison);
};

}  // namespace judge::kit
