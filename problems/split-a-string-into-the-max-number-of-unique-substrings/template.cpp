class Solution {
 public:
  int maxUniqueSplit(string s) {
    // Your code goes here.
    return 0;
  }
};
