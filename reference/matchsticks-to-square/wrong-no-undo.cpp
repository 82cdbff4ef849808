// Mistake: a stick stays on a side after that choice has failed.
// Verdict: WA
class Solution {
 public:
  bool makesquare(vector<int>& matchsticks) {
    const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
    if (total % 4 != 0) return false;
    full_length_ = total / 4;
    sort(matchsticks.begin(), matchsticks.end(), greater<>());
    return place(matchsticks, 0);
  }

 private:
  bool place(const vector<int>& sticks, size_t index) {
    if (index == sticks.size()) return true;
    for (int side = 0; side < 4; ++side) {
      if (lengths_[side] + sticks[index] > full_length_) continue;
      if (equals_earlier_side(side)) continue;

      lengths_[side] += sticks[index];
      if (place(sticks, index + 1)) return true;
    }
    return false;
  }

  bool equals_earlier_side(int side) const {
    for (int earlier = 0; earlier < side; ++earlier) {
      if (lengths_[earlier] == lengths_[side]) return true;
    }
    return false;
  }

  int full_length_ = 0;
  array<int, 4> lengths_{};
};
