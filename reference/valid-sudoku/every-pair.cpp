// Looks at every pair of equal digits, and asks whether they share a row, a column or a box.
// Time: O(1), for 3240 pairs. Space: O(1).
// Verdict: AC
class Solution {
 public:
  bool isValidSudoku(vector<vector<char>>& board) {
    for (int cell = 0; cell < 81; ++cell) {
      const char digit = board[cell / 9][cell % 9];
      if (digit == '.') continue;
      for (int other = 0; other < cell; ++other) {
        if (board[other / 9][other % 9] == digit && see_each_other(cell, other)) return false;
      }
    }
    return true;
  }

 private:
  static bool see_each_other(int cell, int other) {
    const bool same_row = cell / 9 == other / 9;
    const bool same_column = cell % 9 == other % 9;
    const bool same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
    return same_row || same_column || same_box;
  }
};
