// Mistake: the end of the word is noticed only on a further cell, and a board of one cell has none.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (int row = 0; row < ssize(board); ++row) {
      for (int column = 0; column < ssize(board[0]); ++column) {
        if (search(board, word, 0, row, column)) return true;
      }
    }
    return false;
  }

 private:
  static bool search(vector<vector<char>>& board, const string& word, size_t index, int row,
                     int column) {
    if (row < 0 || row >= ssize(board) || column < 0 || column >= ssize(board[0])) return false;
    if (index == word.size()) return true;
    if (board[row][column] != word[index]) return false;
    board[row][column] = '#';
    const bool found = search(board, word, index + 1, row + 1, column) ||
                       search(board, word, index + 1, row - 1, column) ||
                       search(board, word, index + 1, row, column + 1) ||
                       search(board, word, index + 1, row, column - 1);
    board[row][column] = word[index];
    return found;
  }
};
