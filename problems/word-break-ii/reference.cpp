// Cuts off one word at a time, and remembers the indices from which no sentence can be finished.
// Time: O(n^2) for each sentence and each dead end, after reading the words.
// Space: O(n) beyond the words and the answer.
class Solution {
 public:
  vector<string> wordBreak(string s, vector<string>& wordDict) {
    words_.insert(wordDict.begin(), wordDict.end());
    dead_end_.assign(s.size(), false);
    cut(s, 0);
    return std::move(sentences_);
  }

 private:
  // Returns whether it recorded a sentence.
  bool cut(const string& s, size_t start) {
    if (start == s.size()) {
      sentences_.push_back(sentence_);
      return true;
    }
    // The words before `start` have no say in how the rest is cut, so what failed once fails again.
    if (dead_end_[start]) return false;

    bool finished = false;
    const size_t size_before = sentence_.size();
    for (size_t length = 1; start + length <= s.size(); ++length) {
      const string word = s.substr(start, length);
      if (!words_.contains(word)) continue;

      sentence_ += start == 0 ? word : ' ' + word;  // choose
      if (cut(s, start + length)) finished = true;  // explore
      sentence_.resize(size_before);                // undo
    }
    dead_end_[start] = !finished;
    return finished;
  }

  unordered_set<string> words_;
  vector<bool> dead_end_;
  string sentence_;
  vector<string> sentences_;
};
