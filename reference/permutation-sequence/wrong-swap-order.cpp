// Mistake: swapping in place makes every ordering, but not in increasing order.
// Verdict: WA
class Solution {
 public:
  string getPermutation(int n, int k) {
    string digits = string("123456789").substr(0, n);
    settle(digits, 0, k);
    return digits;
  }

 private:
  static bool settle(string& digits, size_t place, int& to_go) {
    if (place == digits.size()) return --to_go == 0;
    for (size_t other = place; other < digits.size(); ++other) {
      swap(digits[place], digits[other]);
      if (settle(digits, place + 1, to_go)) return true;
      swap(digits[place], digits[other]);
    }
    return false;
  }
};
