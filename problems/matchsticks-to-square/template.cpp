class Solution {
 public:
  bool makesquare(vector<int>& matchsticks) {
    // Your code goes here.
    return false;
  }
};
