// Chooses which of the ten lights are lit, as in Combinations. The time travels in the arguments,
// so returning from a call is the undo.
// Time: O(2^10) calls at most. Space: O(turnedOn) beyond the answer.
class Solution {
 public:
  vector<string> readBinaryWatch(int turnedOn) {
    turn_on(0, turnedOn, 0, 0);
    return times_;
  }

 private:
  static constexpr int light_count = 10;
  static constexpr array<int, light_count> hours_of = {8, 4, 2, 1, 0, 0, 0, 0, 0, 0};
  static constexpr array<int, light_count> minutes_of = {0, 0, 0, 0, 32, 16, 8, 4, 2, 1};

  void turn_on(int first, int still_needed, int hour, int minute) {
    // Lights only add, so a time that is out of range stays out of range.
    if (hour > 11 || minute > 59) return;
    if (still_needed == 0) {
      times_.push_back(to_string(hour) + (minute < 10 ? ":0" : ":") + to_string(minute));
      return;
    }
    for (int light = first; light < light_count; ++light) {
      // choose and explore
      turn_on(light + 1, still_needed - 1, hour + hours_of[light], minute + minutes_of[light]);
    }
  }

  vector<string> times_;
};
