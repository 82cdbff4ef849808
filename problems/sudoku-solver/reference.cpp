// Always fills the cell that leaves the least choice, so a wrong guess fails after a few steps.
// A unit is a row, a column or a box, and a set of digits is a mask with bit 0 for the digit 1.
// Time: O(9^e) at most for e empty cells, and far less in practice. Space: O(e).
class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        if (board[row][column] == '.') {
          empty_.push_back(row * 9 + column);
        } else {
          toggle(row * 9 + column, 1U << (board[row][column] - '1'));
        }
      }
    }
    fill(board);
  }

 private:
  struct Choice {
    int cell;
    unsigned digits;
  };

  bool fill(vector<vector<char>>& board) {
    if (empty_.empty()) return true;
    const auto [cell, digits] = narrowest_choice();
    erase(empty_, cell);
    for (int digit = 0; digit < 9; ++digit) {
      const unsigned bit = 1U << digit;
      if ((digits & bit) == 0) continue;
      board[cell / 9][cell % 9] = static_cast<char>('1' + digit);  // choose
      toggle(cell, bit);
      if (fill(board)) return true;     // explore, and keep a solved board as it is
      board[cell / 9][cell % 9] = '.';  // undo
      toggle(cell, bit);
    }
    empty_.push_back(cell);
    return false;
  }

  // Every empty cell must be filled some time, so starting with any of them loses no solution.
  Choice narrowest_choice() const {
    Choice best{empty_[0], candidates(empty_[0])};
    array<unsigned, 27> fits_once{};
    array<unsigned, 27> fits_twice{};
    for (const int cell : empty_) {
      const unsigned digits = candidates(cell);
      if (popcount(digits) <= 1) return {cell, digits};
      if (popcount(digits) < popcount(best.digits)) best = {cell, digits};
      for (const int unit : units_of(cell)) {
        fits_twice[unit] |= fits_once[unit] & digits;
        fits_once[unit] |= digits;
      }
    }
    // A unit needs every digit: one that fits nowhere is a dead end, and one that fits in a
    // single cell must go there.
    for (const int cell : empty_) {
      for (const int unit : units_of(cell)) {
        if ((used_[unit] | fits_once[unit]) != all_digits) return {cell, 0};
        const unsigned forced = candidates(cell) & ~fits_twice[unit];
        if (forced != 0) return {cell, bit_floor(forced)};
      }
    }
    return best;
  }

  unsigned candidates(int cell) const {
    const auto [row, column, box] = units_of(cell);
    return all_digits & ~(used_[row] | used_[column] | used_[box]);
  }

  void toggle(int cell, unsigned bit) {
    for (const int unit : units_of(cell)) used_[unit] ^= bit;
  }

  // Rows are units 0 to 8, columns 9 to 17, and boxes 18 to 26.
  static array<int, 3> units_of(int cell) {
    const int row = cell / 9;
    const int column = cell % 9;
    return {row, 9 + column, 18 + row / 3 * 3 + column / 3};
  }

  static constexpr unsigned all_digits = (1U << 9) - 1;
  array<unsigned, 27> used_{};
  vector<int> empty_;
};
