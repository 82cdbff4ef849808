// Mistake: it counts the hashes of the sequences, and two sequences can share one.
// Verdict: WA
class Solution {
 public:
  int numTilePossibilities(string tiles) {
    extend(tiles, 0, 0);
    return static_cast<int>(hashes_.size());
  }

 private:
  void extend(const string& tiles, unsigned used, long long hash) {
    for (size_t index = 0; index < tiles.size(); ++index) {
      if ((used >> index & 1) != 0) continue;
      const long long longer = (hash * 31 + tiles[index] - 'A' + 1) % 1'000'000'007;
      hashes_.insert(longer);
      extend(tiles, used | 1U << index, longer);
    }
  }

  unordered_set<long long> hashes_;
};
