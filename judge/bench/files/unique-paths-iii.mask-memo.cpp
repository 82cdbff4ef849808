class Solution {
public:
    int uniquePathsIII(vector<vector<int>>& grid) {
        int R = grid.size(), C = grid[0].size(), start = 0, todo = 0;
        for (int p = 0; p < R * C; ++p) {
            int v = grid[p / C][p % C];
            if (v == 1) start = p;
            else if (v != -1) todo |= 1 << p;
        }
        static constexpr int D[5] = {0, 1, 0, -1, 0};
        unordered_map<int, int> memo;
        function<int(int, int, int)> dp = [&](int r, int c, int mask) -> int {
            if (grid[r][c] == 2) return mask == 0;
            int key = mask << 5 | (r * C + c);
            if (memo.count(key)) return memo[key];
            int res = 0;
            for (int d = 0; d < 4; ++d) {
                int nr = r + D[d], nc = c + D[d + 1];
                if (0 <= nr && nr < R && 0 <= nc && nc < C && (mask >> (nr * C + nc) & 1))
                    res += dp(nr, nc, mask ^ (1 << (nr * C + nc)));
            }
            return memo[key] = res;
        };
        return dp(start / C, start % C, todo);
    }
};
