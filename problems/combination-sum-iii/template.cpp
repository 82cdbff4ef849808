class Solution {
 public:
  vector<vector<int>> combinationSum3(int k, int n) {
    // Your code goes here.
    return {};
  }
};
