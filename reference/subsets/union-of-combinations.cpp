// Every subset has some size k, so the answer is the k-combinations for k = 0, 1, ..., n.
// Time: O(n * 2^n). Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    vector<vector<int>> all;
    vector<int> chosen;
    for (size_t k = 0; k <= nums.size(); ++k) combine(nums, 0, k, chosen, all);
    return all;
  }

 private:
  static void combine(const vector<int>& nums, size_t first, size_t still_needed,
                      vector<int>& chosen, vector<vector<int>>& all) {
    if (still_needed == 0) {
      all.push_back(chosen);
      return;
    }
    // A later start would leave too few values to finish the combination.
    for (size_t index = first; index + still_needed <= nums.size(); ++index) {
      chosen.push_back(nums[index]);
      combine(nums, index + 1, still_needed - 1, chosen, all);
      chosen.pop_back();
    }
  }
};
