// Runs Word Search once for each word. Words that start alike walk the same paths again.
// Time: O(w * m * n * 3^L) for w words of up to L letters. Space: O(L).
// Verdict: AC
// Challenge: TLE
class Solution {
 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    vector<string> found;
    for (const string& word : words) {
      if (exists(board, word)) found.push_back(word);
    }
    return found;
  }

 private:
  static bool exists(vector<vector<char>>& board, const string& word) {
    for (int row = 0; row < ssize(board); ++row) {
      for (int column = 0; column < ssize(board[0]); ++column) {
        if (search(board, word, 0, row, column)) return true;
      }
    }
    return false;
  }

  static bool search(vector<vector<char>>& board, const string& word, size_t index, int row,
                     int column) {
    if (index == word.size()) return true;
    if (row < 0 || row >= ssize(board) || column < 0 || column >= ssize(board[0])) return false;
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
