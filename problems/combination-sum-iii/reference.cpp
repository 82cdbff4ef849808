// Builds each combination in increasing order, and carries the part of the sum that is missing.
// Time: O(k * C(9, k)). Space: O(k) beyond the answer.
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
    // A later start would leave too few numbers to finish the combination.
    const int last = 9 - still_needed + 1;
    for (int number = first; number <= last; ++number) {
      // A sum only grows, so this number and every larger one would overshoot for good.
      if (number > missing) break;

      chosen_.push_back(number);                               // choose
      extend(number + 1, still_needed - 1, missing - number);  // explore
      chosen_.pop_back();                                      // undo
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};
