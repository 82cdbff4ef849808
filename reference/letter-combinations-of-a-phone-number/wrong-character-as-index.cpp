// Mistake: the character '2' is used as an index, and its value is 50.
// Verdict: RE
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
    for (const char letter : keypad_[digits[position]]) {
      word_.push_back(letter);
      spell(digits, position + 1);
      word_.pop_back();
    }
  }

  vector<string> keypad_{"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
  string word_;
  vector<string> words_;
};
