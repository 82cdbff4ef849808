// Cuts off one part of one to three digits at a time, until there are four.
// Time: O(1), since there are at most 3^4 ways to choose the lengths. Space: O(1).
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
    // Each part takes one to three digits, so no other number of digits can come out even.
    if (digits_left < parts_left || digits_left > 3 * parts_left) return;
    if (parts_left == 0) {
      addresses_.push_back(parts_[0] + '.' + parts_[1] + '.' + parts_[2] + '.' + parts_[3]);
      return;
    }
    for (size_t length = 1; length <= 3 && length <= digits_left; ++length) {
      const string part = s.substr(start, length);
      // More digits neither remove a leading zero nor make the value smaller.
      if (!is_valid(part)) break;

      parts_.push_back(part);  // choose
      cut(s, start + length);  // explore
      parts_.pop_back();       // undo
    }
  }

  static bool is_valid(const string& part) {
    if (part.size() > 1 && part[0] == '0') return false;
    return stoi(part) <= 255;
  }

  vector<string> parts_;
  vector<string> addresses_;
};
