// Keeps all k groups open and finds a place for each value, largest first. Groups with equal room
// are interchangeable, so only the first of them is tried.
// Time: O(k^n) at most, and far less after pruning. Space: O(n).
// Verdict: AC
class Solution {
 public:
  bool canPartitionKSubsets(vector<int>& nums, int k) {
    const int total = accumulate(nums.begin(), nums.end(), 0);
    if (total % k != 0) return false;
    ranges::sort(nums, greater<>());
    vector<int> room(k, total / k);
    const function<bool(size_t)> place = [&](size_t index) {
      if (index == nums.size()) return true;
      for (auto group = room.begin(); group != room.end(); ++group) {
        if (*group < nums[index] || find(room.begin(), group, *group) != group) continue;
        *group -= nums[index];
        if (place(index + 1)) return true;
        *group += nums[index];
      }
      return false;
    };
    return place(0);
  }
};
