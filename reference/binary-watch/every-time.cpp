// No search: there are only 720 times, and the lit lights are the 1 bits of each.
// Time: O(12 * 60). Space: O(1) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<string> readBinaryWatch(int turnedOn) {
    vector<string> times;
    for (unsigned hour = 0; hour < 12; ++hour) {
      for (unsigned minute = 0; minute < 60; ++minute) {
        if (popcount(hour) + popcount(minute) != turnedOn) continue;
        times.push_back(to_string(hour) + (minute < 10 ? ":0" : ":") + to_string(minute));
      }
    }
    return times;
  }
};
