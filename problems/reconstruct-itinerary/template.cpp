class Solution {
 public:
  vector<string> findItinerary(vector<vector<string>>& tickets) {
    // Your code goes here.
    return {};
  }
};
