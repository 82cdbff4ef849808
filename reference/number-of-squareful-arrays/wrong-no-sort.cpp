// Mistake: equal neighbours are skipped, but without a sort equal values need not be neighbours.
// Verdict: WA
class Solution {
 public:
  int numSquarefulPerms(vector<int>& nums) {
    used_.assign(nums.size(), false);
    return count_orderings(nums, -1, 0);
  }

 private:
  int count_orderings(const vector<int>& nums, int last, size_t placed) {
    if (placed == nums.size()) return 1;
    int orderings = 0;
    for (size_t index = 0; index < nums.size(); ++index) {
      if (used_[index]) continue;
      if (index > 0 && nums[index] == nums[index - 1] && !used_[index - 1]) continue;
      if (last != -1 && !is_square(last + nums[index])) continue;
      used_[index] = true;
      orderings += count_orderings(nums, nums[index], placed + 1);
      used_[index] = false;
    }
    return orderings;
  }

  static bool is_square(int sum) {
    const int root = static_cast<int>(sqrt(sum));
    return root * root == sum;
  }

  vector<bool> used_;
};
