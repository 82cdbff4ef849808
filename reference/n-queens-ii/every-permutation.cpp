// One queen in each row and column is a permutation of the columns. Tests the diagonals of every
// one, with no pruning.
// Time: O(n^2 * n!). Space: O(n).
// Verdict: AC
class Solution {
 public:
  int totalNQueens(int n) {
    vector<int> column_of(n);
    iota(column_of.begin(), column_of.end(), 0);
    int ways = 0;
    do {
      if (peaceful(column_of)) ++ways;
    } while (next_permutation(column_of.begin(), column_of.end()));
    return ways;
  }

 private:
  static bool peaceful(const vector<int>& column_of) {
    for (int row = 1; row < ssize(column_of); ++row) {
      for (int above = 0; above < row; ++above) {
        if (abs(column_of[row] - column_of[above]) == row - above) return false;
      }
    }
    return true;
  }
};
