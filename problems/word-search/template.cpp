class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    // Your code goes here.
    return false;
  }
};
