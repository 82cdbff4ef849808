// Tests each sum at once, but leaves the repeats to a set, so equal values cost all their orders.
// Time: O(n^2 * n!) at most. Space: O(n) for each ordering found.
// Verdict: AC
// Challenge: TLE
class Solution {
 public:
  int numSquarefulPerms(vector<int>& nums) {
    settle(nums, 0);
    return static_cast<int>(found_.size());
  }

 private:
  void settle(vector<int>& nums, size_t place) {
    if (place == nums.size()) {
      found_.insert(nums);
      return;
    }
    for (size_t other = place; other < nums.size(); ++other) {
      if (place > 0 && !is_square(nums[place - 1] + nums[other])) continue;
      swap(nums[place], nums[other]);
      settle(nums, place + 1);
      swap(nums[place], nums[other]);
    }
  }

  static bool is_square(int sum) {
    const int root = static_cast<int>(sqrt(sum));
    return root * root == sum;
  }

  set<vector<int>> found_;
};
