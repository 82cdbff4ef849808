// Mistake: a tile is never put back, so later branches have fewer to choose from.
// Verdict: WA
class Solution {
 public:
  int numTilePossibilities(string tiles) {
    map<char, int> copies;
    for (const char letter : tiles) ++copies[letter];
    for (const auto& [letter, count] : copies) tiles_left_.push_back(count);
    return count_words();
  }

 private:
  int count_words() {
    int words = 0;
    for (int& left : tiles_left_) {
      if (left == 0) continue;

      --left;
      words += 1 + count_words();
    }
    return words;
  }

  vector<int> tiles_left_;
};
