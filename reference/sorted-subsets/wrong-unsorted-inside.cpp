// Mistake: the subsets are the right ones, but a descending sort leaves each of them backwards.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& S) {
    sort(S.begin(), S.end(), greater<>());
    extend(S, 0);
    return std::move(subsets_);
  }

 private:
  void extend(const vector<int>& values, size_t first) {
    subsets_.push_back(chosen_);
    for (size_t index = first; index < values.size(); ++index) {
      if (index > first && values[index] == values[index - 1]) continue;

      chosen_.push_back(values[index]);
      extend(values, index + 1);
      chosen_.pop_back();
    }
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};
