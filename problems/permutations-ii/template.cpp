class Solution {
 public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
    // Your code goes here.
    return {};
  }
};
