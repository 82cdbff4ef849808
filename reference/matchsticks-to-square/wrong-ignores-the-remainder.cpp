// Mistake: the side is rounded down, so four full sides can leave sticks unused.
// Verdict: WA
class Solution {
 public:
  bool makesquare(vector<int>& matchsticks) {
    const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
    target_ = total / 4;
    return fill(matchsticks, 4, 0);
  }

 private:
  bool fill(const vector<int>& sticks, int sides_left, int sum) {
    if (sides_left == 0) return true;
    if (sum == target_) return fill(sticks, sides_left - 1, 0);
    for (size_t index = 0; index < sticks.size(); ++index) {
      if (used_[index] || sum + sticks[index] > target_) continue;
      used_[index] = true;
      if (fill(sticks, sides_left, sum + sticks[index])) return true;
      used_[index] = false;
    }
    return false;
  }

  int target_ = 0;
  array<bool, 16> used_{};
};
