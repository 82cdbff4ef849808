// Mistake: every word is followed by a space, and the last one is never removed.
// Verdict: WA
class Solution {
 public:
  vector<string> wordBreak(string s, vector<string>& wordDict) {
    extend(s, wordDict, "");
    return sentences_;
  }

 private:
  void extend(const string& rest, const vector<string>& words, const string& sentence) {
    if (rest.empty()) {
      sentences_.push_back(sentence);
      return;
    }
    for (const string& word : words) {
      const string beginning = rest.substr(0, word.size());
      if (beginning == word) extend(rest.substr(word.size()), words, sentence + word + " ");
    }
  }

  vector<string> sentences_;
};
