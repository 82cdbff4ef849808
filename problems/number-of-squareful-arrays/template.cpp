class Solution {
 public:
  int numSquarefulPerms(vector<int>& nums) {
    // Your code goes here.
    return 0;
  }
};
