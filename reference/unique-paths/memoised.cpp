// The first step leaves a grid with one row or one column fewer. A map remembers each size.
// Time: O(m * n * log(m * n)). Space: O(m * n).
// Verdict: AC
class Solution {
 public:
  int uniquePaths(int m, int n) {
    if (m == 1 || n == 1) return 1;
    const pair<int, int> key{m, n};
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const int paths = uniquePaths(m - 1, n) + uniquePaths(m, n - 1);
    known_[key] = paths;
    return paths;
  }

 private:
  map<pair<int, int>, int> known_;
};
