#include <regex>

#include "classroom/tests/class_test.hpp"
#include "kit/approach.hpp"

namespace judge::testing {
namespace {

using Similarity = ClassTest;

TEST_F(Similarity, ARenamedAndReorderedCopyIsShownAndKeepsItsMark) {
  const std::string is_safe = R"(bool safe(vector<string>& board, int row, int column) {
    for (int above = 1; above <= row; ++above) {
      const string& line = board[row - above];
      if (line[column] == 'Q' || (column >= above && line[column - above] == 'Q')) return false;
      if (column + above < line.size() && line[column + above] == 'Q') return false;
    }
    return true; })";
  const std::string search = R"(void fill(vector<string>& board, int row) {
    if (row == board.size()) return found.push_back(board);
    for (int column = 0; column < board.size(); ++column) {
      if (!safe(board, row, column)) continue;
      board[row][column] = 'Q'; fill(board, row + 1); board[row][column] = '.';
    } })";
  const std::string entry =
      R"(vector<vector<string>> found; vector<vector<string>> solveNQueens(int n) {
    vector<string> board(n, string(n, '.')); fill(board, 0); return found; })";
  save("class/author.cpp", "struct Solution {" + is_safe + search + entry + "};");
  std::string copy =
      "// <b>All mine.</b>\nclass Solution { public:" + entry + search + is_safe + "};";
  for (const std::string name :
       {"safe", "board", "row", "column", "above", "line", "fill", "found"}) {
    copy = std::regex_replace(copy, std::regex("\\b" + name + "\\b"), "my_" + name);
  }
  save("class/copier.cpp",
       replace_all(replace_all(copy, "++my_column", "my_column++"), "; ", ";\n"));
  for (const kit::Approach& approach :
       kit::load_solutions(kit::load_problem(shipped_kit, "n-queens"))) {
    if (approach.accepted()) save("class" / approach.path.filename(), approach.source);
  }
  for (const char* name : {"class/idle-1.cpp", "class/idle-2.cpp"})
    save(name, shipped("problems/n-queens/template.cpp") + "// Soon.\n");

  const Json similar = grade("class", {"--json"}).json()["similar"];
  ASSERT_EQ(similar.size(), 1) << similar;
  EXPECT_EQ(similar[0]["students"], Json({"author", "copier"}));
  EXPECT_GE(similar[0]["percent"], 80);
  EXPECT_EQ(column("score")["copier"], "100");
  const std::string summary = text_of("out/summary.html");
  EXPECT_THAT(summary, HasSubstr("<mark>      if (!my_safe("));
  EXPECT_THAT(summary, Not(HasSubstr("<b>")));
  EXPECT_THAT(text_of("out/feedback/copier.txt"), Not(HasSubstr("author")));
}

TEST_F(Similarity, WhatMostOfTheClassSharesIsNoLead) {
  for (const char* name : {"a", "b"}) save("class/" + std::string(name) + ".cpp", right());
  EXPECT_EQ(grade("class", {"--json"}).json()["similar"][0]["percent"], 100);
  for (const char* name : {"c", "d"}) save("class/" + std::string(name) + ".cpp", right());
  EXPECT_EQ(grade("class", {"--json"}).json()["similar"], Json::array());
}

}  // namespace
}  // namespace judge::testing
