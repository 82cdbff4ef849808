class Solution {
 public:
  vector<string> wordBreak(string s, vector<string>& wordDict) {
    // Your code goes here.
    return {};
  }
};
