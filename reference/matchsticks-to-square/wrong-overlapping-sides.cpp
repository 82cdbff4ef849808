// Mistake: four sets of sticks of the right length are taken for a square, though they may share
// sticks.
// Verdict: WA
class Solution {
 public:
  bool makesquare(vector<int>& matchsticks) {
    const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
    if (total % 4 != 0) return false;
    return count_ways(matchsticks, 0, total / 4) >= 4;
  }

 private:
  static int count_ways(const vector<int>& values, size_t index, int missing) {
    if (missing == 0) return 1;
    if (missing < 0 || index == values.size()) return 0;
    return count_ways(values, index + 1, missing - values[index]) +
           count_ways(values, index + 1, missing);
  }
};
