// Gives each stick to one of the four sides, and never lets a side grow past a quarter of the
// total. Time: O(4^n) at most, and far less after pruning. Space: O(n).
class Solution {
 public:
  bool makesquare(vector<int>& matchsticks) {
    const int total = accumulate(matchsticks.begin(), matchsticks.end(), 0);
    if (total % 4 != 0) return false;
    full_length_ = total / 4;
    // Long sticks fit in the fewest places, so dead ends show near the root.
    sort(matchsticks.begin(), matchsticks.end(), greater<>());
    return place(matchsticks, 0);
  }

 private:
  bool place(const vector<int>& sticks, size_t index) {
    // No side is too long and together they make the total, so all four are full.
    if (index == sticks.size()) return true;
    for (int side = 0; side < 4; ++side) {
      // More sticks never shorten a side.
      if (lengths_[side] + sticks[index] > full_length_) continue;
      // Sides of equal length are interchangeable, and the earlier one has already failed.
      if (equals_earlier_side(side)) continue;

      lengths_[side] += sticks[index];            // choose
      if (place(sticks, index + 1)) return true;  // explore
      lengths_[side] -= sticks[index];            // undo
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
