// Skeleton: line up all the values, one place at a time.
// As it stands, it lists the orderings of distinct values in which neighbours differ by more
// than 1. Change the lines marked "Adapt". Explained by `judge show guide/permutation`.
class Solution {
 public:
  vector<vector<int>> solve(const vector<int>& values) {
    used_.assign(values.size(), false);
    extend(values);
    return answers_;
  }

 private:
  void extend(const vector<int>& values) {
    if (ordering_.size() == values.size()) {
      answers_.push_back(ordering_);
      return;
    }
    for (size_t index = 0; index < values.size(); ++index) {
      // Adapt: if values can repeat, see `judge show guide/duplicates`.
      if (used_[index] || !may_come_next(values[index])) continue;

      used_[index] = true;  // choose
      ordering_.push_back(values[index]);
      extend(values);        // explore
      ordering_.pop_back();  // undo
      used_[index] = false;
    }
  }

  // Adapt: the rule for the next place.
  bool may_come_next(int value) const {
    return ordering_.empty() || abs(value - ordering_.back()) > 1;
  }

  vector<bool> used_;
  vector<int> ordering_;
  vector<vector<int>> answers_;
};
