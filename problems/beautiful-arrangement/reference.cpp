// Fills the positions from n down to 1: the high ones accept the fewest numbers, so dead ends show
// early. Time: O(n!) at most, and far less after pruning. Space: O(n^2).
class Solution {
 public:
  int countArrangement(int n) {
    fitting_.assign(n + 1, {});
    for (int position = 1; position <= n; ++position) {
      for (int number = 1; number <= n; ++number) {
        // No later choice can mend a number that does not fit, so it is never tried.
        if (number % position == 0 || position % number == 0) fitting_[position].push_back(number);
      }
    }
    return count_from(n);
  }

 private:
  int count_from(int position) {
    if (position == 0) return 1;
    int arrangements = 0;
    for (const int number : fitting_[position]) {
      if (used_[number]) continue;

      used_[number] = true;                      // choose
      arrangements += count_from(position - 1);  // explore
      used_[number] = false;                     // undo
    }
    return arrangements;
  }

  vector<vector<int>> fitting_;
  array<bool, 16> used_{};
};
