// Each level of the search picks a letter for one digit. Every leaf is an answer, so there is
// nothing to prune.
// Time: O(n * 4^n) for n digits. Space: O(n) beyond the answer.
class Solution {
 public:
  vector<string> letterCombinations(string digits) {
    spell(digits, 0);
    return words_;
  }

 private:
  static constexpr array<string_view, 10> letters_on = {"",    "",    "abc",  "def", "ghi",
                                                        "jkl", "mno", "pqrs", "tuv", "wxyz"};

  void spell(const string& digits, size_t position) {
    if (position == digits.size()) {
      words_.push_back(word_);
      return;
    }
    for (const char letter : letters_on[digits[position] - '0']) {
      word_.push_back(letter);      // choose
      spell(digits, position + 1);  // explore
      word_.pop_back();             // undo
    }
  }

  string word_;
  vector<string> words_;
};
