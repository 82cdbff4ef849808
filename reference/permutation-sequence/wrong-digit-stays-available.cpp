// Mistake: a chosen digit stays in the list of unused ones.
// Verdict: WA
class Solution {
 public:
  string getPermutation(int n, int k) {
    string unused = string("123456789").substr(0, n);
    int orderings = 1;
    for (int factor = 2; factor <= n; ++factor) orderings *= factor;

    string result;
    int rank = k - 1;
    for (int left = n; left > 0; --left) {
      orderings /= left;
      const int index = rank / orderings;
      rank %= orderings;
      result += unused.at(index);
    }
    return result;
  }
};
