// Walks the tree of permutations, but steps over each whole branch that ends before position k.
// Time: O(n^2). Space: O(n).
class Solution {
 public:
  string getPermutation(int n, int k) {
    used_.assign(n + 1, false);
    extend(n, k);
    return ordering_;
  }

 private:
  // Appends the k-th ordering of the unused digits.
  void extend(int n, int k) {
    const int empty_places = n - static_cast<int>(ordering_.size());
    if (empty_places == 0) return;

    const int branch_size = factorial(empty_places - 1);
    for (int digit = 1; digit <= n; ++digit) {
      if (used_[digit]) continue;
      // Every ordering in this branch comes before the k-th, so counting them is enough.
      if (k > branch_size) {
        k -= branch_size;
        continue;
      }
      used_[digit] = true;  // choose
      ordering_.push_back(static_cast<char>('0' + digit));
      extend(n, k);  // explore
      return;        // The answer lies in this branch, so there is nothing to undo.
    }
  }

  static int factorial(int count) {
    int product = 1;
    for (int factor = 2; factor <= count; ++factor) product *= factor;
    return product;
  }

  vector<bool> used_;
  string ordering_;
};
