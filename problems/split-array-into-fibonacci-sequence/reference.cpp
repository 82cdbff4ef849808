// Cuts off one number at a time, and stops at the first sequence that uses every digit.
// Time: O(n) for each of at most 10 * 10 first pairs. Space: O(n).
class Solution {
 public:
  vector<int> splitIntoFibonacci(string num) {
    cut(num, 0);  // A search that fails undoes every choice, and leaves the list empty.
    return numbers_;
  }

 private:
  bool cut(const string& num, size_t start) {
    const size_t count = numbers_.size();
    if (start == num.size()) return count >= 3;

    long long number = 0;
    for (size_t last = start; last < num.size(); ++last) {
      if (last > start && num[start] == '0') break;  // A leading zero.
      number = number * 10 + (num[last] - '0');
      // More digits only make the number larger, so once it is too large it stays so.
      if (number > INT_MAX) break;
      if (count >= 2) {
        const long long sum = static_cast<long long>(numbers_[count - 2]) + numbers_[count - 1];
        if (number > sum) break;
        if (number < sum) continue;
      }

      numbers_.push_back(static_cast<int>(number));  // choose
      if (cut(num, last + 1)) return true;           // explore
      numbers_.pop_back();                           // undo
    }
    return false;
  }

  vector<int> numbers_;
};
