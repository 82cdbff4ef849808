// Tries both signs for each number, and remembers the count for each index and sum so far.
// The sum travels in the arguments, so there is nothing to undo.
// Time: O(n * total), where total is the sum of nums. Space: O(n * total).
class Solution {
 public:
  int findTargetSumWays(vector<int>& nums, int target) {
    target_ = target;
    total_ = accumulate(nums.begin(), nums.end(), 0);
    ways_from_.assign(nums.size(), vector<int>(2 * total_ + 1, unknown));
    return count(nums, 0, 0);
  }

 private:
  static constexpr int unknown = -1;  // Not 0, which is a real count.

  int count(const vector<int>& nums, size_t index, int sum) {
    if (index == nums.size()) return sum == target_ ? 1 : 0;
    // Earlier signs matter only through their sum, which lies between -total and total.
    int& ways = ways_from_[index][sum + total_];
    if (ways == unknown) {
      const int with_plus = count(nums, index + 1, sum + nums[index]);
      const int with_minus = count(nums, index + 1, sum - nums[index]);
      ways = with_plus + with_minus;
    }
    return ways;
  }

  int target_ = 0;
  int total_ = 0;
  vector<vector<int>> ways_from_;
};
