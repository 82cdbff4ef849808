class Solution {
 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    // Your code goes here.
    return {};
  }
};
