// Tries every word at every cut, and remembers nothing. It meets the same dead ends again and
// again, which twenty letters are too few to punish.
// Time: O(d * 2^n), for d characters of words. Space: O(n^2) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<string> wordBreak(string s, vector<string>& wordDict) {
    extend(s, wordDict, "");
    return sentences_;
  }

 private:
  void extend(const string& rest, const vector<string>& words, const string& sentence) {
    if (rest.empty()) {
      sentences_.push_back(sentence.substr(0, sentence.size() - 1));
      return;
    }
    for (const string& word : words) {
      const string beginning = rest.substr(0, word.size());
      if (beginning == word) extend(rest.substr(word.size()), words, sentence + word + " ");
    }
  }

  vector<string> sentences_;
};
