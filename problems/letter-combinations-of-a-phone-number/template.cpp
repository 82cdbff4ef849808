class Solution {
 public:
  vector<string> letterCombinations(string digits) {
    // Your code goes here.
    return {};
  }
};
