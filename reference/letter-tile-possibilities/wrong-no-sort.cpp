// Mistake: equal neighbours are skipped, but without a sort equal tiles need not be neighbours.
// Verdict: WA
class Solution {
 public:
  int numTilePossibilities(string tiles) {
    used_.assign(tiles.size(), false);
    return count_words(tiles);
  }

 private:
  int count_words(const string& tiles) {
    int words = 0;
    for (size_t index = 0; index < tiles.size(); ++index) {
      if (used_[index]) continue;
      if (index > 0 && tiles[index] == tiles[index - 1] && !used_[index - 1]) continue;
      used_[index] = true;
      words += 1 + count_words(tiles);
      used_[index] = false;
    }
    return words;
  }

  vector<bool> used_;
};
