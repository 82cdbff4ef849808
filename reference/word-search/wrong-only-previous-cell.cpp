// Mistake: a path avoids only the cell that it just left, so it can close a loop.
// Verdict: WA
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    for (int row = 0; row < ssize(board); ++row) {
      for (int column = 0; column < ssize(board[0]); ++column) {
        if (search(board, word, {row, column}, {row, column})) return true;
      }
    }
    return false;
  }

 private:
  using Cell = pair<int, int>;

  static bool search(const vector<vector<char>>& board, string_view rest, Cell cell,
                     Cell previous) {
    const auto [row, column] = cell;
    if (row < 0 || row >= ssize(board) || column < 0 || column >= ssize(board[0])) return false;
    if (board[row][column] != rest[0]) return false;
    if (rest.size() == 1) return true;
    const Cell neighbours[] = {
        {row + 1, column}, {row - 1, column}, {row, column + 1}, {row, column - 1}};
    for (const Cell& next : neighbours) {
      if (next != previous && search(board, rest.substr(1), next, cell)) return true;
    }
    return false;
  }
};
