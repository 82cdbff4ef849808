// Starts from every cell and extends a path one letter at a time, marking the cells on it.
// Time: O(m * n * 3^L) for a word of L letters, since a path never turns straight back.
// Space: O(L).
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    rows_ = static_cast<int>(board.size());
    columns_ = static_cast<int>(board[0].size());
    if (!has_enough_letters(board, word)) return false;
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        if (spells(board, word, 0, row, column)) return true;
      }
    }
    return false;
  }

 private:
  static constexpr char on_path = '#';  // Not a letter, so it matches no part of the word.

  // No cell is used twice, so the board needs each letter as often as the word has it.
  static bool has_enough_letters(const vector<vector<char>>& board, const string& word) {
    array<int, 128> supply{};
    for (const vector<char>& row : board) {
      for (const char letter : row) ++supply[letter];
    }
    for (const char letter : word) {
      if (--supply[letter] < 0) return false;
    }
    return true;
  }

  bool spells(vector<vector<char>>& board, const string& word, size_t index, int row, int column) {
    if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return false;
    // Later steps cannot repair a wrong letter.
    if (board[row][column] != word[index]) return false;
    if (index + 1 == word.size()) return true;

    board[row][column] = on_path;                                          // choose
    const bool found = spells(board, word, index + 1, row - 1, column) ||  // explore
                       spells(board, word, index + 1, row + 1, column) ||
                       spells(board, word, index + 1, row, column - 1) ||
                       spells(board, word, index + 1, row, column + 1);
    board[row][column] = word[index];  // undo
    return found;
  }

  int rows_ = 0;
  int columns_ = 0;
};
