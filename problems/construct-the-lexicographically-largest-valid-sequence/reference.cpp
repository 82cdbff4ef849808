// Fills the leftmost empty place with the largest number first. That meets the sequences in falling
// dictionary order, so the first complete one is the answer.
// Time: O(n * n!) at most, and far less in practice. Space: O(n).
class Solution {
 public:
  vector<int> constructDistancedSequence(int n) {
    sequence_.assign(2 * n - 1, 0);
    used_.assign(n + 1, false);
    fill_from(0, n);
    return sequence_;
  }

 private:
  bool fill_from(int place, int n) {
    const int length = 2 * n - 1;
    if (place == length) return true;
    if (sequence_[place] != 0) return fill_from(place + 1, n);

    for (int number = n; number >= 1; --number) {
      if (used_[number]) continue;
      const int twin = number == 1 ? place : place + number;
      // Every earlier place is taken, so the twin has nowhere else to go.
      if (twin >= length || sequence_[twin] != 0) continue;

      sequence_[place] = sequence_[twin] = number;  // choose
      used_[number] = true;
      if (fill_from(place + 1, n)) return true;  // explore
      sequence_[place] = sequence_[twin] = 0;    // undo
      used_[number] = false;
    }
    return false;
  }

  vector<int> sequence_;  // 0 is an empty place.
  vector<bool> used_;
};
