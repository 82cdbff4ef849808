// Mistake: the hour may be 12, as on a clock face.
// Verdict: WA
class Solution {
 public:
  vector<string> readBinaryWatch(int turnedOn) {
    vector<string> times;
    for (unsigned hour = 0; hour <= 12; ++hour) {
      for (unsigned minute = 0; minute < 60; ++minute) {
        if (popcount(hour) + popcount(minute) != turnedOn) continue;
        times.push_back(to_string(hour) + (minute < 10 ? ":0" : ":") + to_string(minute));
      }
    }
    return times;
  }
};
