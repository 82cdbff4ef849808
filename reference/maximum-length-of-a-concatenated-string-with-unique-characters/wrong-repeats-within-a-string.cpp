// Mistake: a string is checked against the others, but not against itself.
// Verdict: WA
class Solution {
 public:
  int maxLength(vector<string>& arr) {
    for (const string& word : arr) {
      Letters letters;
      for (const char letter : word) letters.set(letter - 'a');
      words_.push_back(letters);
    }
    extend(0);
    return longest_;
  }

 private:
  using Letters = bitset<26>;

  void extend(size_t first) {
    longest_ = max(longest_, static_cast<int>(in_use_.count()));
    for (size_t index = first; index < words_.size(); ++index) {
      if ((in_use_ & words_[index]).any()) continue;

      in_use_ |= words_[index];
      extend(index + 1);
      in_use_ &= ~words_[index];
    }
  }

  vector<Letters> words_;
  Letters in_use_;
  int longest_ = 0;
};
