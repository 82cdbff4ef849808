class Solution {
 public:
  vector<string> generateParenthesis(int n) {
    // Your code goes here.
    return {};
  }
};
