// Mistake: every number that starts with 0 is refused, even 0 itself.
// Verdict: WA
class Solution {
 public:
  vector<int> splitIntoFibonacci(string num) {
    cut(num, 0);
    return numbers_;
  }

 private:
  bool cut(const string& num, size_t start) {
    const size_t count = numbers_.size();
    if (start == num.size()) return count >= 3;

    long long number = 0;
    for (size_t last = start; last < num.size(); ++last) {
      if (num[start] == '0') break;
      number = number * 10 + (num[last] - '0');
      if (number > INT_MAX) break;
      if (count >= 2) {
        const long long sum = static_cast<long long>(numbers_[count - 2]) + numbers_[count - 1];
        if (number > sum) break;
        if (number < sum) continue;
      }

      numbers_.push_back(static_cast<int>(number));
      if (cut(num, last + 1)) return true;
      numbers_.pop_back();
    }
    return false;
  }

  vector<int> numbers_;
};
