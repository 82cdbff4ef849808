// Mistake: it trusts the fewest-candidates rule to need at most 5,000 steps, and stops there.
// Verdict: WA
class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    for (int cell = 0; cell < 81; ++cell) {
      if (const char clue = board[cell / 9][cell % 9]; clue != '.') flip(cell, clue - '1');
    }
    solve(board);
  }

 private:
  static int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }
  bitset<9> taken(int cell) const {
    return rows_[cell / 9] | columns_[cell % 9] | boxes_[box_of(cell)];
  }

  void flip(int cell, int digit) {
    rows_[cell / 9].flip(digit);
    columns_[cell % 9].flip(digit);
    boxes_[box_of(cell)].flip(digit);
  }

  bool solve(vector<vector<char>>& board) {
    if (++steps_ > 5000) return false;
    int best = -1;
    for (int cell = 0; cell < 81; ++cell) {
      if (board[cell / 9][cell % 9] != '.') continue;
      if (best < 0 || taken(cell).count() > taken(best).count()) best = cell;
    }
    if (best < 0) return true;
    for (int digit = 0; digit < 9; ++digit) {
      if (taken(best)[digit]) continue;
      board[best / 9][best % 9] = static_cast<char>('1' + digit);
      flip(best, digit);
      if (solve(board)) return true;
      flip(best, digit);
      board[best / 9][best % 9] = '.';
    }
    return false;
  }

  array<bitset<9>, 9> rows_;
  array<bitset<9>, 9> columns_;
  array<bitset<9>, 9> boxes_;
  int steps_ = 0;
};
