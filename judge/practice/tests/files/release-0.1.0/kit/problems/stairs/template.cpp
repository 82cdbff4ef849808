class Solution {
 public:
  vector<vector<int>> climbs(int n) {
    // Your code goes here.
    return {};
  }
};
