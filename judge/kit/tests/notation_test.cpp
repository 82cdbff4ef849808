#include <gmock/gmock.h>

#include "base/error.hpp"
#include "kit/case_file.hpp"
#include "kit/notation.hpp"

namespace judge::kit {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Signature word_search() {
  return parse_signature("bool exist(vector<vector<char>>& board, string word)");
}

TEST(Notation, EveryWayOfPastingGivesTheSameInput) {
  for (const char* pasted :
       {"[[\"A\",\"B\"],[\"C\",\"D\"]]\n\"AB\"", R"(board = [["A","B"],["C","D"]], word = "AB")",
        R"(Input: word = "AB", board = {{'A','B'},{'C','D'}};)",
        "\xEF\xBB\xBF\r\nboard =\r\n[['A', 'B'],\r\n ['C', 'D'],]\r\n\r\nword =\r\n'AB'\r\n",
        "[[\u201CA\u201D,\u00A0\u201CB\u201D],[\u2018C\u2019,'D']] \"AB\""}) {
    EXPECT_EQ(parse_input(pasted, word_search()), R"([[["A","B"],["C","D"]],"AB"])") << pasted;
  }
}

TEST(Notation, AMistakeIsNamed) {
  const std::string deep(100'000, '[');
  for (const auto& mistake : {std::pair<std::string, const char*>("[[\"A\"]] AB", "double quotes"),
                              {"[[\"A\"] \"AB\"", "a comma or a closing ]"},
                              {"[[\"AB\"]] \"AB\"", "board[0][0]"},
                              {"word = 'a', word = 'b'", "given twice"},
                              {deep, "nest more than 16"},
                              {std::string(max_input_bytes + 1, ' '), "longer than the limit"}}) {
    EXPECT_THAT([&] { parse_input(mistake.first, word_search()); },
                ThrowsMessage<InputError>(HasSubstr(mistake.second)));
  }
}

TEST(Notation, NumbersMustFitTheirTypeAndTreesAreTrimmed) {
  const Signature signature = parse_signature("int f(int n, TreeNode* root)");
  EXPECT_EQ(parse_input("-2147483648 [1,null,2,null,null]", signature), "[-2147483648,[1,null,2]]");
  for (const char* wrong :
       {"2147483648 []", "1.5 []", "1e3 []", "1 [null,1]", "1 [1,null,null,2]"}) {
    EXPECT_THROW(parse_input(wrong, signature), InputError) << wrong;
  }
}

TEST(Signature, RefusesWhatTheRunnerCannotCall) {
  for (const char* wrong : {"double f(int n)", "int f()", "int f(int)", "int f(int a, int a)",
                            "void f(int n)", "int f(vector<int n)"}) {
    EXPECT_THROW(parse_signature(wrong), InputError) << wrong;
  }
}

TEST(CaseFile, FormatOneOpensWhole) {
  const std::vector<Case> cases = parse_cases(R"(format: 1
# A comment.
case: over several lines
input: board = [["A"],
  ["B"]]
  word = "AB"
answer: true

Case: long
Input: [["A"]] "B"
Answer: digest 0123456789abcdef0123456789abcdef of 9000 bytes
)",
                                              "f.txt", Group::hidden, {.signature = word_search()});
  ASSERT_EQ(cases.size(), 2);
  EXPECT_EQ(cases[0].name, "over several lines");
  EXPECT_EQ(cases[0].input, R"([[["A"],["B"]],"AB"])");
  EXPECT_EQ(cases[0].answer->text, "true");
  EXPECT_EQ(cases[1].answer->digest, "0123456789abcdef0123456789abcdef");
  EXPECT_EQ(cases[1].place(), "f.txt:9: case long");
}

TEST(CaseFile, ANewerFormatIsRefused) {
  EXPECT_THAT([] { parse_cases("format: 2", "f.txt", Group::hidden, {}); },
              ThrowsMessage<Fault>(HasSubstr("f.txt:1: this judge reads only `format: 1`")));
}

}  // namespace
}  // namespace judge::kit
