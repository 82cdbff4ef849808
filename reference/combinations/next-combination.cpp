// No recursion: steps from one combination to the next in dictionary order, like an odometer.
// Time: O(k * C(n, k)). Space: O(k) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> combine(int n, int k) {
    vector<vector<int>> combinations;
    vector<int> current(k);
    iota(current.begin(), current.end(), 1);
    while (true) {
      combinations.push_back(current);
      // Place i holds at most n - k + 1 + i, because larger numbers must follow it.
      int place = k - 1;
      while (place >= 0 && current[place] == n - k + 1 + place) --place;
      if (place < 0) return combinations;
      iota(current.begin() + place, current.end(), current[place] + 1);
    }
  }
};
