// No recursion: keeps all the words for the digits so far, and extends each by one more digit.
// Time: O(n * 4^n) for n digits. Space: O(n * 4^n), since a whole level of the tree is held.
// Verdict: AC
class Solution {
 public:
  vector<string> letterCombinations(const string& digits) {
    const vector<string> keypad{"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
    vector<string> words{""};
    for (const char digit : digits) {
      vector<string> longer;
      for (const string& word : words) {
        for (const char letter : keypad[digit - '2']) longer.push_back(word + letter);
      }
      words = std::move(longer);
    }
    return words;
  }
};
