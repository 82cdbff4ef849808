// Mistake: the factorials overflow 64 bits long before the answer overflows an int.
// Verdict: RE
class Solution {
 public:
  int uniquePaths(int m, int n) {
    return static_cast<int>(factorial(m + n - 2) / factorial(m - 1) / factorial(n - 1));
  }

 private:
  static long long factorial(int number) {
    return number == 0 ? 1 : number * factorial(number - 1);
  }
};
