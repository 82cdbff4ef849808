// Mistake: a part is never taken back, so it stays in the branches that follow.
// Verdict: WA
class Solution {
 public:
  vector<string> restoreIpAddresses(string s) {
    cut(s, 0);
    return std::move(addresses_);
  }

 private:
  void cut(const string& s, size_t start) {
    const size_t digits_left = s.size() - start;
    const size_t parts_left = 4 - parts_.size();
    if (digits_left < parts_left || digits_left > 3 * parts_left) return;
    if (parts_left == 0) {
      addresses_.push_back(parts_[0] + '.' + parts_[1] + '.' + parts_[2] + '.' + parts_[3]);
      return;
    }
    for (size_t length = 1; length <= 3 && length <= digits_left; ++length) {
      const string part = s.substr(start, length);
      if (!is_valid(part)) break;

      parts_.push_back(part);
      cut(s, start + length);
    }
  }

  static bool is_valid(const string& part) {
    if (part.size() > 1 && part[0] == '0') return false;
    return stoi(part) <= 255;
  }

  vector<string> parts_;
  vector<string> addresses_;
};
