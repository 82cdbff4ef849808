// Mistake: after -, the last term is remembered without its sign, so a * that follows corrects the
// total in the wrong direction.
// Verdict: WA
class Solution {
 public:
  vector<string> addOperators(string num, int target) {
    num_ = num;
    target_ = target;
    extend(0, 0, 0);
    return std::move(expressions_);
  }

 private:
  void extend(size_t start, long long total, long long term) {
    if (start == num_.size()) {
      if (total == target_) expressions_.push_back(expression_);
      return;
    }
    const size_t size_before = expression_.size();
    if (start > 0) expression_.push_back('?');
    long long operand = 0;
    for (size_t last = start; last < num_.size(); ++last) {
      if (last > start && num_[start] == '0') break;
      operand = operand * 10 + (num_[last] - '0');
      expression_.push_back(num_[last]);
      if (start == 0) {
        extend(last + 1, operand, operand);
        continue;
      }
      expression_[size_before] = '+';
      extend(last + 1, total + operand, operand);
      expression_[size_before] = '-';
      extend(last + 1, total - operand, operand);
      expression_[size_before] = '*';
      extend(last + 1, total - term + term * operand, term * operand);
    }
    expression_.resize(size_before);
  }

  string num_;
  int target_ = 0;
  string expression_;
  vector<string> expressions_;
};
