class Solution {
 public:
  vector<int> splitIntoFibonacci(string num) {
    // Your code goes here.
    return {};
  }
};
