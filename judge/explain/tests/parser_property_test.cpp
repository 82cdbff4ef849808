#include <gtest/gtest.h>

#include "fuzz/properties.hpp"
#include "sdk/random.hpp"

namespace judge::fuzz {
namespace {

std::string damaged(std::string text, sdk::Random& random) {
  constexpr std::string_view likely = "[]{}(),\"'\\:= \n0-9a<>&*#\x1b\xff";
  for (int edits = random.between(1, 3); edits > 0 && !text.empty(); --edits) {
    const int last = static_cast<int>(text.size()) - 1;
    const int at = random.between(0, last);
    const int from = random.between(0, last);
    const std::string put = random.one_in(2) ? text.substr(from, random.between(0, 8))
                                             : std::string(1, random.pick(likely));
    text.replace(at, random.between(0, 3), put);
  }
  return text;
}

TEST(Parsers, KeepTheirPropertiesOnDamagedText) {
  sdk::Random random(1);
  for (const Target& target : targets) {
    for (int round = 0; round < 5000; ++round) {
      const std::string text = damaged(std::string(target.example), random);
      ASSERT_NO_THROW(target.check(text)) << target.name << ": " << printable(text);
    }
  }
}

}  // namespace
}  // namespace judge::fuzz
