// Mistake: numbers are compared by their remainders, to keep them from overflowing.
// Verdict: WA
class Solution {
 public:
  bool isAdditiveNumber(string num) { return extend(num, 0, 0, 0, 0); }

 private:
  static bool extend(const string& num, size_t start, long long earlier, long long later,
                     int count) {
    constexpr int prime = 1'000'000'007;
    if (start == num.size()) return count >= 3;
    long long number = 0;
    for (size_t end = start; end < num.size() && (end == start || num[start] != '0'); ++end) {
      number = (number * 10 + num[end] - '0') % prime;
      if (count >= 2 && number != (earlier + later) % prime) continue;
      if (extend(num, end + 1, later, number, count + 1)) return true;
    }
    return false;
  }
};
