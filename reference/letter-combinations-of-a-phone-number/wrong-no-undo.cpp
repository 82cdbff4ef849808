// Mistake: a letter is never taken back, so the words keep growing.
// Verdict: WA
class Solution {
 public:
  vector<string> letterCombinations(string digits) {
    spell(digits, 0);
    return words_;
  }

 private:
  void spell(const string& digits, size_t position) {
    if (position == digits.size()) {
      words_.push_back(word_);
      return;
    }
    for (const char letter : keypad_[digits[position] - '2']) {
      word_.push_back(letter);
      spell(digits, position + 1);
    }
  }

  vector<string> keypad_{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
  string word_;
  vector<string> words_;
};
