class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& S) {
    // Your code goes here.
    return {};
  }
};
