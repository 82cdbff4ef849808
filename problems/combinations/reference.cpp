// Builds each combination in increasing order, so none is reached twice.
// Time: O(k * C(n, k)), the size of the answer. Space: O(k) beyond the answer.
class Solution {
 public:
  vector<vector<int>> combine(int n, int k) {
    extend(1, n, k);
    return std::move(combinations_);
  }

 private:
  void extend(int first, int n, int still_needed) {
    if (still_needed == 0) {
      combinations_.push_back(chosen_);
      return;
    }
    // A later start would leave too few numbers to finish the combination.
    const int last = n - still_needed + 1;
    for (int number = first; number <= last; ++number) {
      chosen_.push_back(number);                // choose
      extend(number + 1, n, still_needed - 1);  // explore
      chosen_.pop_back();                       // undo
    }
  }

  vector<int> chosen_;
  vector<vector<int>> combinations_;
};
