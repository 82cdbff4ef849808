class Solution {
 public:
  int maxLength(vector<string>& arr) {
    // Your code goes here.
    return 0;
  }
};
