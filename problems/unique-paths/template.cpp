class Solution {
 public:
  int uniquePaths(int m, int n) {
    // Your code goes here.
    return 0;
  }
};
