// Fills one side after another from the unused sticks. The scan restarts at every call, so the same
// sticks are tried in every order.
// Time: O(n * n!) at most. Space: O(n).
// Verdict: AC
// Challenge: TLE
class Solution {
 public:
  bool makesquare(vector<int>& matchsticks) {
    const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
    if (total % 4 != 0) return false;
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
