// Mistake: the letters of a string stay in use after its branch has ended.
// Verdict: WA
class Solution {
 public:
  int maxLength(vector<string>& arr) {
    for (const string& word : arr) {
      Letters letters;
      for (const char letter : word) letters.set(letter - 'a');
      if (letters.count() == word.size()) words_.push_back(letters);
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
    }
  }

  vector<Letters> words_;
  Letters in_use_;
  int longest_ = 0;
};
