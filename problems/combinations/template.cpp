class Solution {
 public:
  vector<vector<int>> combine(int n, int k) {
    // Your code goes here.
    return {};
  }
};
