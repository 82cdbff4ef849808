// Mistake: the next call starts at the number just chosen, which can then repeat.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> combinationSum3(int k, int n) {
    extend(1, k, n);
    return combinations_;
  }

 private:
  void extend(int first, int still_needed, int missing) {
    if (still_needed == 0) {
      if (missing == 0) combinations_.push_back(chosen_);
      return;
    }
    for (int number = first; number <= min(9, missing); ++number) {
      chosen_.push_back(number);
      extend(number, still_needed - 1, missing - number);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};
