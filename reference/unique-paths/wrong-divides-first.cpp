// Mistake: dividing before multiplying throws a remainder away.
// Verdict: WA
class Solution {
 public:
  int uniquePaths(int m, int n) {
    long long paths = 1;
    for (int down = 1; down < m; ++down) paths *= (n - 1 + down) / down;
    return static_cast<int>(paths);
  }
};
