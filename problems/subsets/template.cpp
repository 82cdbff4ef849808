class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    // Your code goes here.
    return {};
  }
};
