class Solution {
public:
    vector<bool> used;
    int target;

    bool canPartitionKSubsets(vector<int>& nums, int k) {
        int sum = accumulate(nums.begin(), nums.end(), 0);
        if (sum % k != 0) return false;
        target = sum / k;
        sort(nums.rbegin(), nums.rend());
        if (nums[0] > target) return false;
        used.assign(nums.size(), false);
        return backtrack(nums, k, 0, 0);
    }

    bool backtrack(vector<int>& nums, int k, int curSum, int start) {
        if (k == 1) return true;
        if (curSum == target) return backtrack(nums, k - 1, 0, 0);
        for (int i = start; i < nums.size(); i++) {
            if (used[i] || curSum + nums[i] > target) continue;
            used[i] = true;
            if (backtrack(nums, k, curSum + nums[i], i + 1)) return true;
            used[i] = false;
            if (curSum == 0) return false; // this number has to go somewhere
        }
        return false;
    }
};
