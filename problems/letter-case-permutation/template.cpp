class Solution {
 public:
  vector<string> letterCasePermutation(string s) {
    // Your code goes here.
    return {};
  }
};
