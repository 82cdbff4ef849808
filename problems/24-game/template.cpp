class Solution {
 public:
  bool judgePoint24(vector<int>& cards) {
    // Your code goes here.
    return false;
  }
};
