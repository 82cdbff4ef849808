// Mistake: the digits only have to begin the sequence, so they may end in the middle of a sum.
// Verdict: WA
class Solution {
 public:
  bool isAdditiveNumber(string num) {
    for (size_t first = 1; first < num.size(); ++first) {
      for (size_t second = 1; first + second < num.size(); ++second) {
        if (spells(num.substr(0, first), num.substr(first, second), num)) return true;
      }
    }
    return false;
  }

 private:
  static bool spells(string older, string newer, const string& num) {
    if (has_leading_zero(older) || has_leading_zero(newer)) return false;
    string written = older + newer;
    while (written.size() < num.size()) {
      older = exchange(newer, add(older, newer));
      written += newer;
    }
    return written.starts_with(num);
  }

  static bool has_leading_zero(const string& number) {
    return number.size() > 1 && number[0] == '0';
  }

  static string add(const string& left, const string& right) {
    string sum;
    int carry = 0;
    for (size_t place = 1; place <= max(left.size(), right.size()); ++place) {
      if (place <= left.size()) carry += left[left.size() - place] - '0';
      if (place <= right.size()) carry += right[right.size() - place] - '0';
      sum += static_cast<char>('0' + carry % 10);
      carry /= 10;
    }
    if (carry > 0) sum += '1';
    return {sum.rbegin(), sum.rend()};
  }
};
