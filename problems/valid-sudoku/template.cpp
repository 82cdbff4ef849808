class Solution {
 public:
  bool isValidSudoku(vector<vector<char>>& board) {
    // Your code goes here.
    return false;
  }
};
