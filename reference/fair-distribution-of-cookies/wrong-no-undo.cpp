// Mistake: a bag is never taken back from a child.
// Verdict: WA
class Solution {
 public:
  int distributeCookies(vector<int>& cookies, int k) {
    totals_.assign(k, 0);
    give(cookies, 0, 0);
    return best_;
  }

 private:
  void give(const vector<int>& cookies, size_t bag, int largest) {
    if (largest >= best_) return;
    if (bag == cookies.size()) {
      best_ = largest;
      return;
    }
    for (int& total : totals_) {
      total += cookies[bag];
      give(cookies, bag + 1, max(largest, total));

      if (total == 0) break;
    }
  }

  vector<int> totals_;
  int best_ = INT_MAX;
};
