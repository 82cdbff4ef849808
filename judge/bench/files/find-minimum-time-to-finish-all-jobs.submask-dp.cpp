#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (int)(n); ++i)
template <class T> inline void chmin(T& a, T b) { if (b < a) a = b; }
int dp[13][1 << 12], sum[1 << 12];

class Solution {
public:
    int minimumTimeRequired(vector<int>& jobs, int k) {
        int n = jobs.size(), M = 1 << n;
        rep(s, M) {
            sum[s] = 0;
            rep(i, n) if (s >> i & 1) sum[s] += jobs[i];
            dp[0][s] = sum[s];
        }
        rep(w, k - 1) rep(s, M) {
            dp[w + 1][s] = dp[w][s];
            for (int t = s; t; t = (t - 1) & s) chmin(dp[w + 1][s], max(dp[w][s ^ t], sum[t]));
        }
        return dp[k - 1][M - 1];
    }
};
