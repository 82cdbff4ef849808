// Mistake: the next call starts after `first` instead of after the number just chosen.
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
    for (int number = first; number <= n; ++number) {
      chosen_.push_back(number);
      extend(first + 1, n, k);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};
