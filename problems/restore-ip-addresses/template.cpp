class Solution {
 public:
  vector<string> restoreIpAddresses(string s) {
    // Your code goes here.
    return {};
  }
};
