// Spells every row of tiles, and lets a set drop the repeats.
// Time: O(n * n!). Space: O(n * n!).
// Verdict: AC
class Solution {
 public:
  int numTilePossibilities(string tiles) {
    unordered_set<string> words;
    const function<void(const string&, const string&)> spell = [&](const string& word,
                                                                   const string& rest) {
      for (size_t index = 0; index < rest.size(); ++index) {
        const string longer = word + rest[index];
        words.insert(longer);
        spell(longer, string(rest).erase(index, 1));
      }
    };
    spell("", tiles);
    return static_cast<int>(words.size());
  }
};
