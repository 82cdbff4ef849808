class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    // Your code goes here.
    return {};
  }
};
