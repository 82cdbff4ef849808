class Solution {
 public:
  int distributeCookies(vector<int>& cookies, int k) {
    // Your code goes here.
    return 0;
  }
};
