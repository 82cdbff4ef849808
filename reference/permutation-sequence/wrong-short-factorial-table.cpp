// Mistake: the table has nine entries, 0! to 8!, but 9! is read too.
// Verdict: RE
class Solution {
 public:
  string getPermutation(int n, int k) {
    string unused = string("123456789").substr(0, n);
    const array<int, 9> factorials{1, 1, 2, 6, 24, 120, 720, 5040, 40320};
    int orderings = factorials[n];

    string result;
    int rank = k - 1;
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
