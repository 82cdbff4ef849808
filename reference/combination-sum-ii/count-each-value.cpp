// Counts the copies of each value, then decides how many of each to take. Copies are never told
// apart, so there are no repeats to skip.
// Time: O(n + target * P), with P distinct combinations of sum at most the target.
// Space: O(target) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
    vector<int> copies(target + 1);
    for (const int number : candidates) {
      if (number <= target) ++copies[number];
    }
    vector<vector<int>> combinations;
    vector<int> chosen;
    const auto decide = [&](const auto& self, int value, int missing) -> void {
      if (missing == 0) combinations.push_back(chosen);
      if (value > missing) return;
      const size_t length = chosen.size();
      for (int taken = 0; taken <= copies[value] && taken * value <= missing; ++taken) {
        self(self, value + 1, missing - taken * value);
        chosen.push_back(value);
      }
      chosen.resize(length);
    };
    decide(decide, 1, target);
    return combinations;
  }
};
