// Walks every path to its end and counts it. Correct, but it explores a cell again for every
// path that leads there.
// Time: O(C(m + n, m)) calls, which is exponential. Space: O(m + n).
// Verdict: TLE
class Solution {
 public:
  int uniquePaths(int m, int n) {
    walk(0, 0, m, n);
    return paths_;
  }

 private:
  void walk(int row, int column, int m, int n) {
    if (row == m || column == n) return;
    if (row == m - 1 && column == n - 1) {
      ++paths_;
      return;
    }
    walk(row + 1, column, m, n);
    walk(row, column + 1, m, n);
  }

  int paths_ = 0;
};
