// Returns all the sentences for the rest of the string, and stores them by index, so that each rest
// is solved once.
// Time: O(n * (d + a)), for d characters of words and a of answer. Space: O(n * a).
// Verdict: AC
class Solution {
 public:
  vector<string> wordBreak(string s, vector<string>& wordDict) { return endings(s, wordDict, 0); }

 private:
  const vector<string>& endings(const string& s, const vector<string>& words, size_t start) {
    if (const auto known = endings_.find(start); known != endings_.end()) return known->second;
    vector<string> found;
    for (const string& word : words) {
      if (s.compare(start, word.size(), word) != 0) continue;
      const size_t after = start + word.size();
      if (after == s.size()) {
        found.push_back(word);
      } else {
        for (const string& rest : endings(s, words, after)) found.push_back(word + " " + rest);
      }
    }
    return endings_[start] = std::move(found);
  }

  map<size_t, vector<string>> endings_;
};
