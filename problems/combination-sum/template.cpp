class Solution {
 public:
  vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
    // Your code goes here.
    return {};
  }
};
