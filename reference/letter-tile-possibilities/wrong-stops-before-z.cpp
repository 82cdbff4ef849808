// Mistake: the loop over the alphabet ends one letter early.
// Verdict: WA
class Solution {
 public:
  int numTilePossibilities(string tiles) {
    map<char, int> copies;
    for (const char letter : tiles) ++copies[letter];
    for (char letter = 'A'; letter < 'Z'; ++letter) tiles_left_.push_back(copies[letter]);
    return count_words();
  }

 private:
  int count_words() {
    int words = 0;
    for (int& left : tiles_left_) {
      if (left == 0) continue;

      --left;
      words += 1 + count_words();
      ++left;
    }
    return words;
  }

  vector<int> tiles_left_;
};
