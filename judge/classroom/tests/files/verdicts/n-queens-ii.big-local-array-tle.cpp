// Verdict: AC
// Right: tries all permutations. ok() has an oversized scratch array, of which it sets what it reads.
class Solution {
  bool ok(vector<int>& p) {
    int n = p.size(), diag[1000005];
    for (int i = 0; i < 4 * n; i++) diag[i] = 0;
    for (int i = 0; i < n; i++)
      if (diag[i + p[i]]++ || diag[3 * n + i - p[i]]++) return false;
    return true;
  }
 public:
  int totalNQueens(int n) {
    vector<int> p(n);
    iota(p.begin(), p.end(), 0);
    int c = 0;
    do c += ok(p); while (next_permutation(p.begin(), p.end()));
    return c;
  }
};
