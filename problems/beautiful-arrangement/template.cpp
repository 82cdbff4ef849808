class Solution {
 public:
  int countArrangement(int n) {
    // Your code goes here.
    return 0;
  }
};
