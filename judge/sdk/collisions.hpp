#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sdk/require.hpp"

// Different things that the usual hashes and memo keys take for the same.
namespace judge::sdk {

__extension__ using Wide = __int128;

constexpr std::array<Wide, 5> usual_moduli{1'000'000'007, 1'000'000'009, 998'244'353, Wide{1} << 32,
                                           Wide{1} << 64};

inline std::string decimal(Wide number) {
  const auto digit = static_cast<char>('0' + (number % 10));
  return (number < 10 ? "" : decimal(number / 10)) + digit;
}

/// A polynomial hash, with the first item as the highest digit.
struct Hash {
  int base;
  Wide modulus;

  bool fits_32_bits() const { return modulus <= Wide{1} << 32; }

  /// For one that fits 32 bits.
  long long extended(long long hash, int item) const {
    return ((hash * base) + item) % static_cast<long long>(modulus);
  }
};

/// With the most usual bases. Where many collisions fit in one case, name more.
inline std::vector<Hash> usual_hashes(const std::vector<int>& bases = {26, 27, 29, 31, 131}) {
  std::vector<Hash> hashes;
  for (const int base : bases) {
    for (const Wide modulus : usual_moduli) hashes.push_back({base, modulus});
  }
  return hashes;
}

/// Two lowercase words of one length, at most `longest`, with the same hash whatever number a
/// solution gives to 'a'. The differences of their letters are the digits of a multiple of the
/// modulus. For a hash that starts from the other end, reverse both.
inline std::optional<std::pair<std::string, std::string>> colliding_words(const Hash& hash,
                                                                          std::size_t longest) {
  for (int multiple = 1; multiple < 100'000; ++multiple) {
    std::string one;
    std::string other;
    Wide rest = multiple * hash.modulus;
    while (rest != 0 && one.size() < longest) {
      int digit = static_cast<int>(rest % hash.base);
      if (2 * digit > hash.base) digit -= hash.base;
      if (std::abs(digit) >= 26) break;
      one.insert(one.begin(), lowercase[std::max(digit, 0)]);
      other.insert(other.begin(), lowercase[std::max(-digit, 0)]);
      rest = (rest - digit) / hash.base;
    }
    if (rest == 0) return std::pair(one, other);
    if (one.size() == longest) break;
  }
  return std::nullopt;
}

/// A lowercase word of 16 letters that is no palindrome, but has the hash of its reverse. The four
/// outer pairs of letters are matched against the four inner ones. For moduli up to 2^32.
inline std::optional<std::string> false_palindrome(const Hash& hash) {
  constexpr int reach = 10;
  constexpr int choices = (2 * reach) + 1;
  constexpr int combinations = choices * choices * choices * choices;
  const auto modulus = static_cast<long long>(hash.modulus);
  std::array<long long, 16> powers{1};
  for (int at = 1; at < 16; ++at) powers[at] = powers[at - 1] * hash.base % modulus;
  const auto sum_of = [&](int code, int first_pair) {
    long long sum = 0;
    for (int pair = first_pair; pair < first_pair + 4; ++pair, code /= choices)
      sum += ((code % choices) - reach) * (powers[15 - pair] - powers[pair]);
    return ((sum % modulus) + modulus) % modulus;
  };
  std::vector<int> inner_by_sum(1 << 20, -1);
  const auto slot = [&](long long sum) -> int& { return inner_by_sum[sum % 1'000'003]; };
  for (int inner = 0; inner < combinations; ++inner) slot(sum_of(inner, 4)) = inner;
  for (int outer = 0; outer < combinations / 2; ++outer) {
    const long long wanted = (modulus - sum_of(outer, 0)) % modulus;
    const int inner = slot(wanted);
    if (inner < 0 || sum_of(inner, 4) != wanted) continue;
    std::string word = "klmnoponnoponmlk";
    long long code = outer + (static_cast<long long>(inner) * combinations);
    for (int pair = 0; pair < 8; ++pair, code /= choices)
      word[pair] = static_cast<char>(word[pair] + (code % choices) - reach);
    return word;
  }
  return std::nullopt;
}

/// A memo's key for a state of two numbers.
using Key = std::function<std::string(int, int)>;

/// Joined without a separator, or packed into one number with too little room, in both orders.
inline std::vector<Key> careless_keys() {
  std::vector<Key> keys{[](int one, int other) { return text(one, other); },
                        [](int one, int other) { return text(other, one); }};
  for (const int room : {10, 16, 31, 100, 128, 256, 1000, 1001, 1024}) {
    keys.emplace_back([room](int one, int other) { return text((one * room) + other); });
    keys.emplace_back([room](int one, int other) { return text((other * room) + one); });
  }
  return keys;
}

}  // namespace judge::sdk
