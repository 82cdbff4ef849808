// Uses the sorted list in place of a trie. The words that start with the current path stand
// together in it, and each step narrows that range by binary search.
// Time: O((S + m * n * 3^L) * log w), for w words, S letters in all and L in the longest. Space:
// O(w + m * n).
// Verdict: AC
// Challenge: AC
class Solution {
 public:
  vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
    ranges::sort(words);
    for (int row = 0; row < ssize(board); ++row) {
      for (int column = 0; column < ssize(board[0]); ++column) visit(board, row, column, words, 0);
    }
    return {found_.begin(), found_.end()};
  }

 private:
  void visit(const vector<vector<char>>& board, int row, int column, span<string> words,
             size_t depth) {
    if (row < 0 || row >= ssize(board) || column < 0 || column >= ssize(board[0])) return;
    if (used_[row][column]) return;
    // A word that has just ended gives '\0' here, which sorts before every letter.
    const auto first = partition_point(words.begin(), words.end(), [&](const string& word) {
      return word[depth] < board[row][column];
    });
    const auto last = partition_point(
        first, words.end(), [&](const string& word) { return word[depth] == board[row][column]; });
    if (first == last) return;
    if (first->size() == depth + 1) found_.insert(*first);
    used_[row][column] = true;
    visit(board, row + 1, column, {first, last}, depth + 1);
    visit(board, row - 1, column, {first, last}, depth + 1);
    visit(board, row, column + 1, {first, last}, depth + 1);
    visit(board, row, column - 1, {first, last}, depth + 1);
    used_[row][column] = false;
  }

  bool used_[12][12] = {};
  unordered_set<string> found_;
};
