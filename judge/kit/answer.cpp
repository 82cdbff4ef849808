#include "kit/answer.hpp"

#include <fmt/core.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>

#include "kit/list_text.hpp"

namespace judge::kit {
namespace {

static_assert(std::endian::native == std::endian::little, "stored digests hash words as bytes");

XXH128_hash_t hash_of(std::string_view text) {
  return XXH3_128bits(text.data(), text.size());
}

/// A sum ignores the order of the items, and unlike xor it counts repeats. The length and the
/// brackets are hashed too, so that text which is not a list matches no list.
template <class HashItem>
XXH128_hash_t hash_in_any_order(std::string_view list, HashItem hash_item) {
  if (!list.starts_with('[') || !list.ends_with(']')) return hash_of(list);
  std::uint64_t words[] = {0, 0, list.size()};
  for_each_item(list, [&](std::string_view item) {
    const XXH128_hash_t hash = hash_item(item);
    words[0] += hash.low64;
    words[1] += hash.high64;
  });
  return XXH3_128bits(words, sizeof words);
}

XXH128_hash_t hash_answer(std::string_view answer, Comparison comparison) {
  if (comparison == Comparison::outer_order_free) return hash_in_any_order(answer, hash_of);
  if (comparison != Comparison::outer_and_inner_order_free) return hash_of(answer);
  return hash_in_any_order(answer,
                           [](std::string_view row) { return hash_in_any_order(row, hash_of); });
}

}  // namespace

std::string digest_of(std::string_view answer, Comparison comparison) {
  const XXH128_hash_t hash = hash_answer(answer, comparison);
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

Answer Answer::of(std::string text, Comparison comparison) {
  Answer answer{.digest = digest_of(text, comparison), .bytes = text.size()};
  answer.text = std::move(text);
  return answer;
}

}  // namespace judge::kit
