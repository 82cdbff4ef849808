class Solution {
public:
    int getMaximumGold(vector<vector<int>>& grid) {
        vector<pair<int,int>> cells;
        for (int r = 0; r < ssize(grid); r++)
            for (int c = 0; c < ssize(grid[r]); c++)
                if (grid[r][c]) cells.push_back({r, c});

        int k = cells.size();
        vector<int> gold(k), nb(k);
        for (int i = 0; i < k; i++) {
            auto [r, c] = cells[i];
            gold[i] = grid[r][c];
            for (int j = 0; j < k; j++)
                if (abs(r - cells[j].first) + abs(c - cells[j].second) == 1) nb[i] |= 1 << j;
        }

        int ans = 0;
        function<void(int,int,int)> walk = [&](int u, int seen, int got) {
            ans = max(ans, got);
            for (int m = nb[u] & ~seen; m; m &= m - 1) {
                int v = __builtin_ctz(m);
                walk(v, seen | 1 << v, got + gold[v]);
            }
        };
        for (int i = 0; i < k; i++) walk(i, 1 << i, gold[i]);
        return ans;
    }
};
