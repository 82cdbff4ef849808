// Holds the attacked squares of the current row as bits. A diagonal attack moves one column a row,
// which is a shift, and masks passed by value need no undo.
// Time: O(n!) at most. Space: O(n).
// Verdict: AC
class Solution {
 public:
  int totalNQueens(int n) { return count((1U << n) - 1, 0, 0); }

 private:
  static int count(unsigned free_columns, unsigned going_right, unsigned going_left) {
    if (free_columns == 0) return 1;
    int ways = 0;
    for (unsigned open = free_columns & ~(going_right | going_left); open != 0; open &= open - 1) {
      const unsigned queen = 1U << countr_zero(open);
      ways += count(free_columns ^ queen, (going_right | queen) << 1, (going_left | queen) >> 1);
    }
    return ways;
  }
};
