// The same search in floating point, on copies. Rounding errors stay far below the tolerance, and
// true misses far above it. Time: O(1), at most 3,888 expressions. Space: O(1).
// Verdict: AC
class Solution {
 public:
  bool judgePoint24(vector<int>& cards) {
    return solve(vector<double>(cards.begin(), cards.end()));
  }

 private:
  static bool solve(const vector<double>& numbers) {
    if (numbers.size() == 1) return abs(numbers[0] - 24) < 1e-6;
    for (size_t first = 0; first < numbers.size(); ++first) {
      for (size_t second = first + 1; second < numbers.size(); ++second) {
        vector<double> rest = numbers;
        rest.erase(rest.begin() + second);
        const double a = numbers[first];
        const double b = numbers[second];
        for (const double result : {a + b, a * b, a - b, b - a, a / b, b / a}) {
          if (!isfinite(result)) continue;
          rest[first] = result;
          if (solve(rest)) return true;
        }
      }
    }
    return false;
  }
};
