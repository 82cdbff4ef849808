class Solution {
 public:
  string crackSafe(int n, int k) {
    // Your code goes here.
    return {};
  }
};
