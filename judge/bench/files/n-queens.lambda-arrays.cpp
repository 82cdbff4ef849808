class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        int at[10] = {};
        bool col[10] = {}, dg[20] = {}, udg[20] = {};
        auto dfs = [&](auto&& self, int r) -> void {
            if (r == n) {
                auto& g = ans.emplace_back(n, string(n, '.'));
                for (int i = 0; i < n; i++) g[i][at[i]] = 'Q';
                return;
            }
            for (int c = 0; c < n; c++) {
                if (col[c] || dg[r + c] || udg[r - c + n]) continue;
                at[r] = c;
                col[c] = dg[r + c] = udg[r - c + n] = true;
                self(self, r + 1);
                col[c] = dg[r + c] = udg[r - c + n] = false;
            }
        };
        dfs(dfs, 0);
        return ans;
    }
};
