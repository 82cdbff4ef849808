// No recursion: takes the different values in increasing order, and extends every subset so far
// with one, two, ... copies of each.
// Time: O(n * 2^n). Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& S) {
    map<int, int> copies_of;
    for (const int value : S) ++copies_of[value];
    vector<vector<int>> all(1);
    for (const auto& [value, copies] : copies_of) {
      const size_t without_value = all.size();
      for (size_t index = 0; index < without_value; ++index) {
        vector<int> subset = all[index];
        for (int taken = 1; taken <= copies; ++taken) {
          subset.push_back(value);
          all.push_back(subset);
        }
      }
    }
    return all;
  }
};
