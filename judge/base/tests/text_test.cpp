#include "base/text.hpp"

#include <gmock/gmock.h>

#include <random>

#include "base/hash.hpp"

namespace judge {
namespace {

using ::testing::ElementsAre;

TEST(Text, SplittingKeepsEmptyPiecesButStartsNoneAtTheEnd) {
  EXPECT_THAT(split(",a,,b,", ','), ElementsAre("", "a", "", "b"));
  EXPECT_THAT(split("", ','), ElementsAre());
}

TEST(Text, OnlyAsciiLettersChangeCase) {
  EXPECT_EQ(lower_case("@AZ[az_9\u00C9"), "@az[az_9\u00C9");
}

TEST(Text, ShorteningCutsNoCharacterInHalf) {
  EXPECT_EQ(shorten("\u00E9\u00E9\u00E9\u00E9", 6), "\u00E9...");
  EXPECT_EQ(shorten("abcdef", 6), "abcdef");
}

TEST(Text, PrintableTextCannotSteerATerminal) {
  EXPECT_EQ(printable("\033[2J\u00E9\xFF\t\n"), "\\x1b[2J\u00E9\\xff\t\n");
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string bytes(random() % 8, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    const std::string safe = printable(bytes);
    ASSERT_EQ(printable(safe), safe);
    ASSERT_EQ(safe.find_first_of("\033\r\b\x7F"), std::string::npos);
  }
}

TEST(Text, NumbersAreWrittenForPeople) {
  EXPECT_EQ(with_commas(-123'456), "-123,456");
  EXPECT_EQ(count_of(1200, "case"), "1,200 cases");
  EXPECT_EQ(format_bytes(3 << 19), "1.5 MB");
  EXPECT_EQ(format_milliseconds(0.0123), "0.012 ms");
}

TEST(Text, ATypoFindsTheNearestName) {
  EXPECT_THAT(nearest_names("subsest", {"n-queens", "subsets"}), ElementsAre("subsets"));
}

TEST(Fingerprint, DependsOnWhereThePartsEnd) {
  EXPECT_NE(fingerprint({"ab", "c"}), fingerprint({"a", "bc"}));
  EXPECT_EQ(fingerprint({"ab", "c"}), fingerprint({"ab", "c"}));
}

}  // namespace
}  // namespace judge
