class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) {
    // Your code goes here.
    return 0;
  }
};
