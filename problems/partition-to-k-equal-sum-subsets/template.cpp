class Solution {
 public:
  bool canPartitionKSubsets(vector<int>& nums, int k) {
    // Your code goes here.
    return false;
  }
};
