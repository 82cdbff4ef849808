class Solution {
 public:
  string findDifferentBinaryString(vector<string>& nums) {
    // Your code goes here.
    return {};
  }
};
