// Mistake: a part is converted whatever its length, and stoi throws when it does not fit an int.
// Verdict: RE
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
    const int value = stoi(part);
    return value < 256 && to_string(value) == part;
  }
};
