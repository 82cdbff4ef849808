// Skeleton: visit subsets of every size, each once, even if values repeat.
// As it stands, it lists the subsets of positive values whose sum is at most `budget`.
// Change the lines marked "Adapt". Explained by `judge show guide/subset`.
class Solution {
 public:
  vector<vector<int>> solve(vector<int> values, int budget) {
    // Adapt: do not sort if the order of the input is part of the answer.
    sort(values.begin(), values.end());
    extend(values, 0, budget);
    return answers_;
  }

 private:
  void extend(const vector<int>& values, size_t first, int budget) {
    // Adapt: which nodes count? Record and go on, since larger subsets lie below.
    answers_.push_back(chosen_);

    for (size_t index = first; index < values.size(); ++index) {
      // An equal value has been tried in this place. This needs the sort.
      if (index > first && values[index] == values[index - 1]) continue;
      // Adapt: when may a value not join?
      if (values[index] > budget) continue;

      chosen_.push_back(values[index]);                   // choose
      extend(values, index + 1, budget - values[index]);  // explore
      chosen_.pop_back();                                 // undo
    }
  }

  vector<int> chosen_;
  vector<vector<int>> answers_;
};
