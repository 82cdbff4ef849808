class Solution {
 public:
  int uniquePathsIII(vector<vector<int>>& grid) {
    // Your code goes here.
    return 0;
  }
};
