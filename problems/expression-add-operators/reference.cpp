// Cuts off one operand at a time and tries each operator before it. The last term is kept apart
// from the sum of those before it, because a '*' may still change it.
// Time: O(4^n), plus O(n) for each answer. Space: O(n) beyond the answer.
class Solution {
 public:
  vector<string> addOperators(string num, int target) {
    num_ = num;
    target_ = target;
    extend(0, 0, 0);
    return std::move(expressions_);
  }

 private:
  // Ten digits make no value of 10^10 or more, so a long long holds them all.
  void extend(size_t start, long long sum, long long term) {
    if (start == num_.size()) {
      if (sum + term == target_) expressions_.push_back(expression_);
      return;
    }
    const size_t size_before = expression_.size();
    if (start > 0) expression_.push_back('?');  // The place of the operator.
    long long operand = 0;
    for (size_t last = start; last < num_.size(); ++last) {
      // Every longer operand would have the leading zero too.
      if (last > start && num_[start] == '0') break;
      operand = operand * 10 + (num_[last] - '0');
      expression_.push_back(num_[last]);  // choose the operand
      if (start == 0) {
        extend(last + 1, 0, operand);
        continue;
      }
      expression_[size_before] = '+';         // choose the operator
      extend(last + 1, sum + term, operand);  // explore
      expression_[size_before] = '-';
      extend(last + 1, sum + term, -operand);
      expression_[size_before] = '*';
      extend(last + 1, sum, term * operand);
    }
    expression_.resize(size_before);  // undo
  }

  string num_;
  int target_ = 0;
  string expression_;
  vector<string> expressions_;
};
