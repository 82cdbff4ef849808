class Solution {
public:
    int dfs(vector<vector<int>>& g, int x, int y, int left) {
        if (x < 0 || y < 0 || x >= g.size() || y >= g[0].size() || g[x][y] == -1) return 0;
        if (g[x][y] == 2) return left == 0;
        int old = g[x][y];
        g[x][y] = -1;
        int paths = dfs(g, x + 1, y, left - 1) + dfs(g, x - 1, y, left - 1)
                  + dfs(g, x, y + 1, left - 1) + dfs(g, x, y - 1, left - 1);
        g[x][y] = old;
        return paths;
    }
    int uniquePathsIII(vector<vector<int>>& grid) {
        int sx = 0, sy = 0, empty = 1;
        for (int i = 0; i < grid.size(); i++) {
            for (int j = 0; j < grid[0].size(); j++) {
                if (grid[i][j] == 1) sx = i, sy = j;
                else if (grid[i][j] == 0) empty++;
            }
        }
        return dfs(grid, sx, sy, empty);
    }
};
