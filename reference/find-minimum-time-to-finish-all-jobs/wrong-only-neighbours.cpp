// Mistake: each worker gets a run of neighbouring jobs, but any jobs may go together.
// Verdict: WA
class Solution {
 public:
  int minimumTimeRequired(vector<int>& jobs, int k) { return split(jobs, 0, k); }

 private:
  static int split(const vector<int>& amounts, size_t first, int parts) {
    if (first == amounts.size()) return 0;
    int best = INT_MAX;
    if (parts == 0) return best;
    int sum = 0;
    for (size_t last = first; last < amounts.size(); ++last) {
      sum += amounts[last];
      best = min(best, max(sum, split(amounts, last + 1, parts - 1)));
    }
    return best;
  }
};
