class Solution {
 public:
  bool isAdditiveNumber(string num) {
    // Your code goes here.
    return false;
  }
};
