// Mistake: a digit ends the branch, when it should be stepped over.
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
    if (isdigit(text[index])) return;
    decide(text, index + 1);

    const char original = text[index];

    text[index] = islower(original) ? toupper(original) : tolower(original);
    decide(text, index + 1);
    text[index] = original;
  }

  vector<string> spellings_;
};
