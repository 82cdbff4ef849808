// No recursion: steps through the orderings in dictionary order, which meets each one once.
// Time: O(n) an ordering. Space: O(1) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
    sort(nums.begin(), nums.end());
    vector<vector<int>> permutations;
    do {
      permutations.push_back(nums);
    } while (next_permutation(nums.begin(), nums.end()));
    return permutations;
  }
};
