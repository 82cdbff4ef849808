// Chooses a letter rather than a tile, so each node of the search is a different word.
// Time: O(n * n!) at most. Space: O(n).
class Solution {
 public:
  int numTilePossibilities(string tiles) {
    map<char, int> copies;
    for (const char letter : tiles) ++copies[letter];
    // Only the counts matter from here on, not which letter has which.
    for (const auto& [letter, count] : copies) tiles_left_.push_back(count);
    return count_words();
  }

 private:
  // The number of non-empty words that the remaining tiles can spell.
  int count_words() {
    int words = 0;
    for (int& left : tiles_left_) {
      if (left == 0) continue;

      --left;                      // choose
      words += 1 + count_words();  // explore: the word may end here, or go on
      ++left;                      // undo
    }
    return words;
  }

  vector<int> tiles_left_;
};
