class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        const size_t width = obstacleGrid.front().size();
        // unsigned: counts in dead ends may wrap, which does no harm
        vector<unsigned> ways(width);
        ways[0] = 1;
        for (const auto& row : obstacleGrid) {
            for (size_t c = 0; c < width; ++c) {
                if (row[c]) ways[c] = 0;
                else if (c > 0) ways[c] += ways[c - 1];
            }
        }
        return ways.back();
    }
};
