// Mistake: the bound on the length of a word is one too tight, so words of ten letters are never
// tried.
// Verdict: WA
class Solution {
 public:
  vector<string> wordBreak(string s, vector<string>& wordDict) {
    words_.insert(wordDict.begin(), wordDict.end());
    dead_end_.assign(s.size(), false);
    cut(s, 0);
    return std::move(sentences_);
  }

 private:
  bool cut(const string& s, size_t start) {
    if (start == s.size()) {
      sentences_.push_back(sentence_);
      return true;
    }
    if (dead_end_[start]) return false;

    bool finished = false;
    const size_t size_before = sentence_.size();
    for (size_t length = 1; length < 10 && start + length <= s.size(); ++length) {
      const string word = s.substr(start, length);
      if (!words_.contains(word)) continue;

      sentence_ += start == 0 ? word : ' ' + word;
      if (cut(s, start + length)) finished = true;
      sentence_.resize(size_before);
    }
    dead_end_[start] = !finished;
    return finished;
  }

  unordered_set<string> words_;
  vector<bool> dead_end_;
  string sentence_;
  vector<string> sentences_;
};
