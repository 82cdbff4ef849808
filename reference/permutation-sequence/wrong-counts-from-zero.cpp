// Mistake: k is used as a rank from 0, although the first ordering has k = 1.
// Verdict: WA
class Solution {
 public:
  string getPermutation(int n, int k) {
    string unused = string("123456789").substr(0, n);
    int orderings = 1;
    for (int factor = 2; factor <= n; ++factor) orderings *= factor;

    string result;
    int rank = k % orderings;
    for (int left = n; left > 0; --left) {
      orderings /= left;
      const int index = rank / orderings;
      rank %= orderings;
      result += unused.at(index);
      unused.erase(index, 1);
    }
    return result;
  }
};
