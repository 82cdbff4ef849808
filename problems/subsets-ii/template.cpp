class Solution {
 public:
  vector<vector<int>> subsetsWithDup(vector<int>& nums) {
    // Your code goes here.
    return {};
  }
};
