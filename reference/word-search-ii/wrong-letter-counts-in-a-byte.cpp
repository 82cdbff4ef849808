// Mistake: the letters of the board are counted in bytes, which wrap round past 127.
// Verdict: WA
class Solution {
 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    array<int8_t, 26> copies{};
    for (const auto& row : board) {
      for (const char letter : row) ++copies[letter - 'a'];
    }
    vector<string> found;
    for (const string& word : words) {
      const auto suffices = [&](char letter) {
        return ranges::count(word, letter) <= copies[letter - 'a'];
      };
      if (ranges::all_of(word, suffices) && is_on(board, word)) found.push_back(word);
    }
    return found;
  }

 private:
  static bool is_on(vector<vector<char>>& board, const string& word) {
    for (int row = 0; row < ssize(board); ++row) {
      for (int column = 0; column < ssize(board[0]); ++column) {
        if (spells(board, row, column, word)) return true;
      }
    }
    return false;
  }

  static bool spells(vector<vector<char>>& board, int row, int column, string_view rest) {
    if (rest.empty()) return true;
    if (row < 0 || row >= ssize(board) || column < 0 || column >= ssize(board[0])) return false;
    if (board[row][column] != rest[0]) return false;
    board[row][column] = '#';
    const string_view after = rest.substr(1);
    const bool found =
        spells(board, row + 1, column, after) || spells(board, row - 1, column, after) ||
        spells(board, row, column + 1, after) || spells(board, row, column - 1, after);
    board[row][column] = rest[0];
    return found;
  }
};
