// Verdict: RE
class Solution {
public:
    int go(vector<vector<int>>& g, int r, int c) {
        if (r < 0 || c < 0 || r >= g.size() || c >= g[0].size() || !g[r][c]) return 0;
        int v = g[r][c]; g[r][c] = 0;
        int best = max({go(g,r+1,c), go(g,r-1,c), go(g,r,c+1), go(g,r,c-1)});
        g[r][c] = v;
        return v + best;
    }
    int getMaximumGold(vector<vector<int>>& g) {
        int ans;
        for (int r = 0; r < g.size(); r++) for (int c = 0; c < g[0].size(); c++) ans = max(ans, go(g, r, c));
        return ans;
    }
};
