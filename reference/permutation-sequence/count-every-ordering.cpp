// Plain backtracking: makes the orderings in increasing order, and stops at the k-th.
// Time: O(n * k + n^2). Space: O(n).
// Verdict: AC
class Solution {
 public:
  string getPermutation(int n, int k) {
    string ordering;
    search(n, 0, k, ordering);
    return ordering;
  }

 private:
  static bool search(int n, unsigned used, int& to_go, string& ordering) {
    if (ssize(ordering) == n) return --to_go == 0;
    for (int digit = 1; digit <= n; ++digit) {
      if ((used >> digit & 1) != 0) continue;
      ordering.push_back(static_cast<char>('0' + digit));
      if (search(n, used | 1U << digit, to_go, ordering)) return true;
      ordering.pop_back();
    }
    return false;
  }
};
