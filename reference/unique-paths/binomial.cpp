// A path is a choice of which m - 1 of its m + n - 2 steps go down. Each partial result is a
// binomial coefficient too, so every division is exact.
// Time: O(m). Space: O(1).
// Verdict: AC
class Solution {
 public:
  int uniquePaths(int m, int n) {
    long long paths = 1;
    for (int down = 1; down < m; ++down) paths = paths * (n - 1 + down) / down;
    return static_cast<int>(paths);
  }
};
