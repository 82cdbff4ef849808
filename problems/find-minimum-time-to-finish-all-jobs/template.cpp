class Solution {
 public:
  int minimumTimeRequired(vector<int>& jobs, int k) {
    // Your code goes here.
    return 0;
  }
};
