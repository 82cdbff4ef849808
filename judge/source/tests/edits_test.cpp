#include "source/edits.hpp"

#include <gtest/gtest.h>

#include "sdk/random.hpp"

namespace judge::source {
namespace {

TEST(Edits, NestWhateverTheOrderInWhichTheyAreMade) {
  Edits edits;
  edits.wrap({0, 1}, "<", ">");
  edits.wrap({0, 3}, "(", ")");
  edits.wrap({1, 3}, "[", "]");
  edits.wrap({0, 3}, "{", "}");
  edits.insert(1, "!");
  edits.wrap({0, 1}, "<", ">");
  EXPECT_EQ(edits.applied_to("abc"), "({<a>![bc]})");
}

TEST(Edits, LeadEachColumnBackToItsOwnLetter) {
  const std::string text = "abcdef\nghijkl\nmnop";
  sdk::Random random(1);
  for (int round = 0; round < 500; ++round) {
    Edits edits;
    for (int count = random.between(0, 6); count > 0; --count) {
      const int offset = random.between(0, static_cast<int>(text.size()));
      edits.insert(offset, std::string(random.between(1, 4), '_'));
    }
    int line = 1;
    int column = 0;
    for (const char letter : edits.applied_to(text)) {
      ++column;
      if (letter == '\n') {
        ++line;
        column = 0;
      } else if (letter != '_') {
        ASSERT_EQ(text[(7 * (line - 1)) + edits.original_column(text, line, column) - 1], letter);
      }
    }
  }
}

}  // namespace
}  // namespace judge::source
