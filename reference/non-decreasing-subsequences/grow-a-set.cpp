// No recursion: each value extends every subsequence so far that it may follow, and a set drops the
// repeats.
// Time: O(n^2 * 2^n). Space: O(n * 2^n).
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> findSubsequences(vector<int>& nums) {
    set<vector<int>> found;
    for (const int value : nums) {
      vector<vector<int>> longer(1, vector<int>(1, value));
      for (const vector<int>& list : found) {
        if (list.back() > value) continue;
        longer.push_back(list);
        longer.back().push_back(value);
      }
      found.insert(longer.begin(), longer.end());
    }
    vector<vector<int>> lists;
    for (const vector<int>& list : found) {
      if (list.size() >= 2) lists.push_back(list);
    }
    return lists;
  }
};
