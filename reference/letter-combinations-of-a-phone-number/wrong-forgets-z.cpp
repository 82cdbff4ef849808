// Mistake: the key 9 is given three letters, like most of the others.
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
      word_.pop_back();
    }
  }

  vector<string> keypad_{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxy"};
  string word_;
  vector<string> words_;
};
