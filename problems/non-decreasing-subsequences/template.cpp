class Solution {
 public:
  vector<vector<int>> findSubsequences(vector<int>& nums) {
    // Your code goes here.
    return {};
  }
};
