// Mistake: the sides are joined with no separator, so 2 by 34 and 23 by 4 share a key.
// Verdict: WA
class Solution {
 public:
  int uniquePaths(int m, int n) {
    if (m == 1 || n == 1) return 1;
    const string key = to_string(m) + to_string(n);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const int paths = uniquePaths(m - 1, n) + uniquePaths(m, n - 1);
    known_[key] = paths;
    return paths;
  }

 private:
  map<string, int> known_;
};
