// Mistake: the key is the distance left, which grids of different shapes share.
// Verdict: WA
class Solution {
 public:
  int uniquePaths(int m, int n) {
    if (m == 1 || n == 1) return 1;
    const int key = m + n;
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const int paths = uniquePaths(m - 1, n) + uniquePaths(m, n - 1);
    known_[key] = paths;
    return paths;
  }

 private:
  map<int, int> known_;
};
