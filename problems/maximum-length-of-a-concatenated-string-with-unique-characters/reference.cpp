// Searches the subsets of the strings, each held as a set of letters. With no letter twice, the
// length of a concatenation is the number of letters in use.
// Time: O(2^n), after reading the strings. Space: O(n).
class Solution {
 public:
  int maxLength(vector<string>& arr) {
    for (const string& word : arr) {
      Letters letters;
      for (const char letter : word) letters.set(letter - 'a');
      // A word that repeats a letter spoils every concatenation that it is part of.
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
      // More words never remove a repeated letter.
      if ((in_use_ & words_[index]).any()) continue;

      in_use_ |= words_[index];   // choose
      extend(index + 1);          // explore
      in_use_ &= ~words_[index];  // undo
    }
  }

  vector<Letters> words_;
  Letters in_use_;
  int longest_ = 0;
};
