// No recursion: lists the letter sets of all valid concatenations so far, as bit masks, and lets
// each string extend those that it does not overlap.
// Time: O(2^n), after reading the strings. Space: O(2^n).
// Verdict: AC
class Solution {
 public:
  int maxLength(vector<string>& arr) {
    vector<unsigned> reachable(1, 0);
    int longest = 0;
    for (const string& word : arr) {
      unsigned mask = 0;
      for (const char letter : word) mask |= 1U << (letter - 'a');
      if (popcount(mask) != ssize(word)) continue;
      const size_t known = reachable.size();
      for (size_t index = 0; index < known; ++index) {
        if (reachable[index] & mask) continue;
        reachable.push_back(reachable[index] | mask);
        longest = max(longest, popcount(reachable.back()));
      }
    }
    return longest;
  }
};
