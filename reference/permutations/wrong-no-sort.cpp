// Mistake: next_permutation only steps forwards, and the input need not be the first ordering.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> permute(vector<int>& nums) {
    vector<vector<int>> permutations;
    do {
      permutations.push_back(nums);
    } while (next_permutation(nums.begin(), nums.end()));
    return permutations;
  }
};
