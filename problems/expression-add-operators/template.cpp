class Solution {
 public:
  vector<string> addOperators(string num, int target) {
    // Your code goes here.
    return {};
  }
};
