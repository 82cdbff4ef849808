class Solution {
public:
    map<pair<int, int>, int> dp;

    int ways(vector<int>& nums, int i, int sum, int target) {
        if (i == nums.size()) return sum == target ? 1 : 0;
        if (dp.find({i, sum}) != dp.end()) return dp[{i, sum}];
        int plus = ways(nums, i + 1, sum + nums[i], target);
        int minus = ways(nums, i + 1, sum - nums[i], target);
        return dp[{i, sum}] = plus + minus;
    }

    int findTargetSumWays(vector<int>& nums, int target) {
        return ways(nums, 0, 0, target);
    }
};
