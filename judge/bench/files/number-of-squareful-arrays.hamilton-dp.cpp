class Solution {
public:
    int numSquarefulPerms(vector<int>& nums) {
        const int n = nums.size();
        vector<vector<int>> adj(n);
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j) {
                long long s = 1LL * nums[i] + nums[j], r = llround(sqrt((double)s));
                if (i != j && r * r == s) adj[i].push_back(j);
            }
        }

        // count Hamiltonian paths, then divide out the orders of equal values
        vector dp(1 << n, vector<long long>(n));
        for (int i = 0; i < n; ++i) dp[1 << i][i] = 1;
        for (int mask = 1; mask < (1 << n); ++mask)
            for (int u = 0; u < n; ++u)
                if (dp[mask][u])
                    for (int v : adj[u])
                        if (!(mask & (1 << v))) dp[mask | (1 << v)][v] += dp[mask][u];

        long long paths = accumulate(dp.back().begin(), dp.back().end(), 0LL);
        unordered_map<int, int> copies;
        for (int x : nums) paths /= ++copies[x];
        return paths;
    }
};
