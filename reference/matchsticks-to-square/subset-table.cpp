// No recursion: marks each set of sticks that can be laid around the square with none crossing a
// corner. The sum of a set says how far along its side it ends.
// Time: O(n * 2^n). Space: O(2^n).
// Verdict: AC
class Solution {
 public:
  bool makesquare(vector<int>& matchsticks) {
    const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
    if (total % 4 != 0) return false;
    const int side = total / 4;
    constexpr int unreachable = -1;
    vector<int> along(1U << matchsticks.size(), unreachable);
    along[0] = 0;
    for (size_t laid = 0; laid < along.size(); ++laid) {
      if (along[laid] == unreachable) continue;
      for (size_t index = 0; index < matchsticks.size(); ++index) {
        const size_t bit = 1U << index;
        const int end = along[laid] + matchsticks[index];
        if (!(laid & bit) && end <= side) along[laid | bit] = end % side;
      }
    }
    return along.back() == 0;
  }
};
