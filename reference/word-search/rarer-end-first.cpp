// Keeps the used cells as bits of a number, which needs no undo. A path can be walked either way,
// so the search starts from the end of the word whose letter is rarer on the board.
// Time: O(m * n * 3^L) for a word of L letters. Space: O(m * n + L).
// Verdict: AC
class Solution {
 public:
  bool exist(vector<vector<char>>& board, string word) {
    width_ = static_cast<int>(board[0].size());
    for (const vector<char>& row : board) cells_.append(row.begin(), row.end());
    if (ranges::count(cells_, word.back()) < ranges::count(cells_, word.front())) {
      ranges::reverse(word);
    }
    for (int cell = 0; cell < ssize(cells_); ++cell) {
      if (follows(cell, word, 0)) return true;
    }
    return false;
  }

 private:
  bool follows(int cell, string_view rest, uint64_t used) const {
    const uint64_t bit = uint64_t{1} << cell;
    if ((used & bit) != 0 || cells_[cell] != rest.front()) return false;
    rest.remove_prefix(1);
    if (rest.empty()) return true;
    used |= bit;
    if (cell % width_ > 0 && follows(cell - 1, rest, used)) return true;
    if (cell % width_ < width_ - 1 && follows(cell + 1, rest, used)) return true;
    if (cell >= width_ && follows(cell - width_, rest, used)) return true;
    return cell + width_ < ssize(cells_) && follows(cell + width_, rest, used);
  }

  int width_ = 0;
  string cells_;
};
