// No recursion: puts each new value into every gap of every ordering of the values before it.
// Time: O(n * n!). Space: O(n * n!).
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> permute(vector<int>& nums) {
    vector<vector<int>> orderings(1);
    for (const int value : nums) {
      vector<vector<int>> longer;
      for (const vector<int>& ordering : orderings) {
        for (int gap = 0; gap <= ssize(ordering); ++gap) {
          longer.push_back(ordering);
          longer.back().insert(longer.back().begin() + gap, value);
        }
      }
      orderings = std::move(longer);
    }
    return orderings;
  }
};
