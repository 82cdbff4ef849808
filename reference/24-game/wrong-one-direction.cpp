// Mistake: each pair is taken once, but b - a and b / a are not tried.
// Verdict: WA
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
        for (const double result : {a + b, a * b, a - b, a / b}) {
          if (!isfinite(result)) continue;
          rest[first] = result;
          if (solve(rest)) return true;
        }
      }
    }
    return false;
  }
};
