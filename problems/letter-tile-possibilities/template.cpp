class Solution {
 public:
  int numTilePossibilities(string tiles) {
    // Your code goes here.
    return 0;
  }
};
