class Solution {
 public:
  vector<vector<string>> partition(string s) {
    // Your code goes here.
    return {};
  }
};
