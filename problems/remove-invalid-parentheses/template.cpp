class Solution {
 public:
  vector<string> removeInvalidParentheses(string s) {
    // Your code goes here.
    return {};
  }
};
