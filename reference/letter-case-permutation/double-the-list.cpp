// No recursion: each letter doubles the list, as every string so far gains a twin with that letter
// changed.
// Time: O(n * 2^L) for L letters. Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<string> letterCasePermutation(string s) {
    vector<string> all(1, s);
    for (size_t place = 0; place < s.size(); ++place) {
      if (!isalpha(s[place])) continue;
      const size_t known = all.size();
      for (size_t index = 0; index < known; ++index) {
        string twin = all[index];
        twin[place] ^= 'a' ^ 'A';  // In ASCII, the two cases differ in one bit.
        all.push_back(std::move(twin));
      }
    }
    return all;
  }
};
