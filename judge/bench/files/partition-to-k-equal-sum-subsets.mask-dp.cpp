static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

class Solution {
public:
    bool canPartitionKSubsets(vector<int>& nums, int k) {
        int n=nums.size(), tot=0;
        for(int x:nums) tot+=x;
        if(tot%k) return false;
        int t=tot/k;
        int dp[1<<16];
        fill(dp,dp+(1<<n),-1);
        dp[0]=0;
        for(int m=0;m<(1<<n);m++){
            if(dp[m]<0) continue;
            for(int i=0;i<n;i++)
                if(!(m>>i&1) && dp[m]+nums[i]<=t)
                    dp[m|(1<<i)]=(dp[m]+nums[i])%t;
        }
        return dp[(1<<n)-1]==0;
    }
};
