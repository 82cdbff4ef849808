// Mistake: the answer fits an int, but the product before each division does not.
// Verdict: RE
class Solution {
 public:
  int uniquePaths(int m, int n) {
    int paths = 1;
    for (int down = 1; down < m; ++down) paths = paths * (n - 1 + down) / down;
    return paths;
  }
};
