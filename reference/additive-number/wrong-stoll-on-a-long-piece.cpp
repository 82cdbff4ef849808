// Mistake: pieces of every length go to stoll, which throws when one does not fit.
// Verdict: RE
class Solution {
 public:
  bool isAdditiveNumber(string num) { return cut(num, 0); }

 private:
  bool cut(const string& num, size_t start) {
    const size_t count = numbers_.size();
    if (start == num.size()) return count >= 3;

    for (size_t last = start; last < num.size(); ++last) {
      if (last > start && num[start] == '0') break;
      const long long number = stoll(num.substr(start, last - start + 1));
      if (count >= 2) {
        const long long sum = numbers_[count - 2] + numbers_[count - 1];
        if (number > sum) break;
        if (number < sum) continue;
      }

      numbers_.push_back(number);
      if (cut(num, last + 1)) return true;
      numbers_.pop_back();
    }
    return false;
  }

  vector<long long> numbers_;
};
