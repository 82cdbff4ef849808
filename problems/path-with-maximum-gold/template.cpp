class Solution {
 public:
  int getMaximumGold(vector<vector<int>>& grid) {
    // Your code goes here.
    return 0;
  }
};
