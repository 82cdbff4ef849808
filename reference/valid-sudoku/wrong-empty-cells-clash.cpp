// Mistake: '.' is compared like a digit, so two empty cells count as a repeat.
// Verdict: WA
class Solution {
 public:
  bool isValidSudoku(vector<vector<char>>& board) {
    for (int cell = 0; cell < 81; ++cell) {
      const char digit = board[cell / 9][cell % 9];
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
