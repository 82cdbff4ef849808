class Solution {
 public:
  vector<int> constructDistancedSequence(int n) {
    // Your code goes here.
    return {};
  }
};
