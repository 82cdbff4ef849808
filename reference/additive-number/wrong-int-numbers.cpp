// Mistake: the numbers are ints, which overflow from ten digits on.
// Verdict: RE
class Solution {
 public:
  bool isAdditiveNumber(string num) { return cut(num, 0); }

 private:
  bool cut(const string& num, size_t start) {
    const size_t count = numbers_.size();
    if (start == num.size()) return count >= 3;

    const size_t end = min(num.size(), start + num.size() / 2);
    int number = 0;
    for (size_t last = start; last < end; ++last) {
      if (last > start && num[start] == '0') break;
      number = number * 10 + (num[last] - '0');
      if (count >= 2) {
        const int sum = numbers_[count - 2] + numbers_[count - 1];
        if (number > sum) break;
        if (number < sum) continue;
      }

      numbers_.push_back(number);
      if (cut(num, last + 1)) return true;
      numbers_.pop_back();
    }
    return false;
  }

  vector<int> numbers_;
};
