// Mistake: the bound that leaves room for the remaining numbers is one too tight.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> combine(int n, int k) {
    extend(1, n, k);
    return combinations_;
  }

 private:
  void extend(int first, int n, int k) {
    if (static_cast<int>(chosen_.size()) == k) {
      combinations_.push_back(chosen_);
      return;
    }
    for (int number = first; number <= n - (k - static_cast<int>(chosen_.size())); ++number) {
      chosen_.push_back(number);
      extend(number + 1, n, k);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};
