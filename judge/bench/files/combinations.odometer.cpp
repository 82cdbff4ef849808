class Solution {
public:
  vector<vector<int>> combine(int n, int k) {
    vector<int> c(k);
    iota(c.begin(), c.end(), 1);
    vector<vector<int>> all;
    while (true) {
      all.push_back(c);
      // rightmost entry that can still grow
      int i = k - 1;
      while (i >= 0 && c[i] == n - k + i + 1) --i;
      if (i < 0) break;
      iota(c.begin() + i, c.end(), c[i] + 1);
    }
    return all;
  }
};
