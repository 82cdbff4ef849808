class Solution {
 public:
  vector<string> readBinaryWatch(int turnedOn) {
    // Your code goes here.
    return {};
  }
};
