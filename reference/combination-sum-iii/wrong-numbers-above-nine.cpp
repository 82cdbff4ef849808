// Mistake: only the sum limits the loop, so numbers above 9 get in.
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
    for (int number = first; number <= missing; ++number) {
      chosen_.push_back(number);
      extend(number + 1, still_needed - 1, missing - number);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};
