class Solution {
 public:
  vector<vector<int>> permute(vector<int>& nums) {
    // Your code goes here.
    return {};
  }
};
