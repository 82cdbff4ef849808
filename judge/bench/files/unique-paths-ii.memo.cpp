class Solution {
public:
    int f(int i,int j,vector<vector<int>>& grid,vector<vector<long long>>& dp){
        if(i<0 || j<0 || grid[i][j]==1) return 0;
        if(i==0 && j==0) return 1;
        if(dp[i][j]!=-1) return dp[i][j];
        long long up=f(i-1,j,grid,dp);
        long long left=f(i,j-1,grid,dp);
        return dp[i][j]=up+left;
    }
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        int m=obstacleGrid.size(),n=obstacleGrid[0].size();
        vector<vector<long long>> dp(m,vector<long long>(n,-1));
        return f(m-1,n-1,obstacleGrid,dp);
    }
};
