// Walks along the string, and branches at each letter: keep its case or change it.
// Time: O(n * 2^L) for L letters, the size of the answer. Space: O(n) beyond the answer.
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
    decide(text, index + 1);  // Keep the character as it is.

    const char original = text[index];
    // A digit has one form, so a second branch would only repeat the first.
    if (isdigit(original)) return;

    text[index] = islower(original) ? toupper(original) : tolower(original);  // choose
    decide(text, index + 1);                                                  // explore
    text[index] = original;                                                   // undo
  }

  vector<string> spellings_;
};
