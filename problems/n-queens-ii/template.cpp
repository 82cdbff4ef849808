class Solution {
 public:
  int totalNQueens(int n) {
    // Your code goes here.
    return 0;
  }
};
