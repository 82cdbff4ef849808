// Tries each bag with each child, and drops a branch once it cannot beat the best so far.
// Time: O(k^n) at most, and far less after pruning. Space: O(n).
class Solution {
 public:
  int distributeCookies(vector<int>& cookies, int k) {
    totals_.assign(k, 0);
    give(cookies, 0, 0);
    return best_;
  }

 private:
  void give(const vector<int>& cookies, size_t bag, int largest) {
    // More bags never lower the largest total.
    if (largest >= best_) return;
    if (bag == cookies.size()) {
      best_ = largest;
      return;
    }
    for (int& total : totals_) {
      total += cookies[bag];                        // choose
      give(cookies, bag + 1, max(largest, total));  // explore
      total -= cookies[bag];                        // undo

      // The children after this one have nothing either, so they would give the same results.
      if (total == 0) break;
    }
  }

  vector<int> totals_;
  int best_ = INT_MAX;
};
