class Solution {
 public:
  vector<int> grayCode(int n) {
    // Your code goes here.
    return {};
  }
};
