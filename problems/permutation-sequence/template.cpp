class Solution {
 public:
  string getPermutation(int n, int k) {
    // Your code goes here.
    return {};
  }
};
