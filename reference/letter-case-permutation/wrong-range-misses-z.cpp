// Mistake: the test for lower case leaves out 'z'.
// Verdict: WA
class Solution {
 public:
  vector<string> letterCasePermutation(string s) {
    decide(s, 0);
    return std::move(spellings_);
  }

 private:
  void decide(string& text, size_t index) {
    if (index == text.size()) {
      spellings_.push_back(text);
      return;
    }
    decide(text, index + 1);

    const char original = text[index];
    if (isdigit(original)) return;

    text[index] = original >= 'a' && original < 'z' ? toupper(original) : tolower(original);
    decide(text, index + 1);
    text[index] = original;
  }

  vector<string> spellings_;
};
