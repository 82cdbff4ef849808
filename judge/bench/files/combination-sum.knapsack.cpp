class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        // like coin change II, but keeping the combinations themselves
        vector<vector<vector<int>>> dp(target + 1);
        dp[0].emplace_back();
        for (int coin : candidates) {
            for (int t = coin; t <= target; t++) {
                for (vector<int> comb : dp[t - coin]) {
                    comb.push_back(coin);
                    dp[t].push_back(comb);
                }
            }
        }
        return dp[target];
    }
};
