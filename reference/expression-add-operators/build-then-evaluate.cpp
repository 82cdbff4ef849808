// Fills each gap between digits in all four ways, and evaluates an expression only once it is
// complete.
// Time: O(n * 4^n). Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<string> addOperators(string num, int target) {
    vector<string> found;
    string expression;
    // Two bits for each gap.
    for (int gaps = 0; gaps < 1 << (2 * (num.size() - 1)); ++gaps) {
      expression.assign(1, num[0]);
      for (size_t index = 1; index < num.size(); ++index) {
        const int choice = gaps >> (2 * (index - 1)) & 3;
        if (choice < 3) expression += "+-*"[choice];
        expression += num[index];
      }
      if (evaluate(expression.c_str()) == target) found.push_back(expression);
    }
    return found;
  }

 private:
  static bool is_digit(char symbol) { return '0' <= symbol && symbol <= '9'; }

  // Nothing if an operand has a leading zero.
  static optional<long long> evaluate(const char* next) {
    long long total = 0;
    long long product = 1;
    while (true) {
      if (next[0] == '0' && is_digit(next[1])) return nullopt;
      long long operand = 0;
      for (; is_digit(*next); ++next) operand = operand * 10 + (*next - '0');
      product *= operand;
      if (*next == '\0') return total + product;
      if (*next != '*') {
        total += product;
        product = *next == '+' ? 1 : -1;
      }
      ++next;
    }
  }
};
