// Mistake: each step takes the smallest unused neighbour for good, and nothing tests that the walk
// ends next to 0.
// Verdict: WA
class Solution {
 public:
  vector<int> grayCode(int n) {
    vector<int> codes{0};
    vector<bool> used(1 << n);
    used[0] = true;
    for (int step = 1; step < 1 << n; ++step) {
      int best = 1 << n;
      for (int bit = 0; bit < n; ++bit) {
        const int code = codes.back() ^ (1 << bit);
        if (!used[code]) best = min(best, code);
      }
      if (best == 1 << n) break;
      used[best] = true;
      codes.push_back(best);
    }
    return codes;
  }
};
