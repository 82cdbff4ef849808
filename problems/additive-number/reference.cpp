// Cuts off one number at a time. The first two are free, and each later one is forced.
// Time: O(n^3): O(n^2) first pairs, each followed in O(n). Space: O(n).
class Solution {
 public:
  bool isAdditiveNumber(string num) { return cut(num, 0); }

 private:
  bool cut(const string& num, size_t start) {
    const size_t count = numbers_.size();
    if (start == num.size()) return count >= 3;

    // A sum is no shorter than its two terms, nor longer than both together. So no number takes
    // more than half the digits, and 17 digits fit a long long.
    const size_t end = min(num.size(), start + num.size() / 2);
    long long number = 0;
    for (size_t last = start; last < end; ++last) {
      if (last > start && num[start] == '0') break;  // A leading zero.
      number = number * 10 + (num[last] - '0');
      if (count >= 2) {
        const long long sum = numbers_[count - 2] + numbers_[count - 1];
        if (number > sum) break;  // More digits only make it larger.
        if (number < sum) continue;
      }

      numbers_.push_back(number);           // choose
      if (cut(num, last + 1)) return true;  // explore
      numbers_.pop_back();                  // undo
    }
    return false;
  }

  vector<long long> numbers_;
};
