// No recursion: each bit of a number says whether to cut after one letter. Only numbers with enough
// cuts to beat the best so far are tested.
// Time: O(n^2 * 2^n). Space: O(n).
// Verdict: AC
class Solution {
 public:
  int maxUniqueSplit(string s) {
    const unsigned final_cut = 1U << (s.size() - 1);
    int best = 1;
    for (unsigned cuts = final_cut; cuts < 2 * final_cut; ++cuts) {
      if (popcount(cuts) > best && all_differ(s, cuts)) best = popcount(cuts);
    }
    return best;
  }

 private:
  static bool all_differ(string_view s, unsigned cuts) {
    vector<string_view> pieces;
    while (cuts != 0) {
      const int length = countr_zero(cuts) + 1;
      if (ranges::count(pieces, s.substr(0, length)) > 0) return false;
      pieces.push_back(s.substr(0, length));
      s.remove_prefix(length);
      cuts >>= length;
    }
    return true;
  }
};
