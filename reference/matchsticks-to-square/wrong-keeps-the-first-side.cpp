// Mistake: a finished side is never reopened, though it may hold sticks that another side needs.
// Verdict: WA
class Solution {
 public:
  bool makesquare(vector<int>& matchsticks) {
    const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
    if (total % 4 != 0) return false;
    sort(matchsticks.begin(), matchsticks.end(), greater<>());
    for (int side = 0; side < 4; ++side) {
      if (!take(matchsticks, 0, total / 4)) return false;
    }
    return true;
  }

 private:
  bool take(const vector<int>& values, size_t first, int missing) {
    if (missing == 0) return true;
    for (size_t index = first; index < values.size(); ++index) {
      if (used_[index] || values[index] > missing) continue;
      used_[index] = true;
      if (take(values, index + 1, missing - values[index])) return true;
      used_[index] = false;
    }
    return false;
  }

  array<bool, 16> used_{};
};
