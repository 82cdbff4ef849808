// No recursion: the depth is fixed, so one loop for each dot will do.
// Time: O(n^3). Space: O(n).
// Verdict: AC
class Solution {
 public:
  vector<string> restoreIpAddresses(string s) {
    vector<string> addresses;
    for (size_t first = 1; first < s.size(); ++first) {
      for (size_t second = first + 1; second < s.size(); ++second) {
        for (size_t third = second + 1; third < s.size(); ++third) {
          if (fits(s.substr(0, first)) && fits(s.substr(first, second - first)) &&
              fits(s.substr(second, third - second)) && fits(s.substr(third))) {
            addresses.push_back(
                string(s).insert(third, ".").insert(second, ".").insert(first, "."));
          }
        }
      }
    }
    return addresses;
  }

 private:
  static bool fits(const string& part) {
    if (part.size() > 3) return false;
    const int value = stoi(part);
    // A leading zero does not survive the trip to a number and back.
    return value < 256 && to_string(value) == part;
  }
};
