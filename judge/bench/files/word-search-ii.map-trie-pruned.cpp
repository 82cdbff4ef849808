class Solution {
    struct Node {
        map<char, int> to;
        int id = -1;
    };

public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        vector<Node> t(1);
        for (int k = 0; k < (int)words.size(); k++) {
            int u = 0;
            for (char ch : words[k]) {
                if (!t[u].to.contains(ch)) {
                    t[u].to[ch] = t.size();
                    t.emplace_back();
                }
                u = t[u].to[ch];
            }
            t[u].id = k;
        }

        int m = board.size(), n = board[0].size();
        vector<vector<bool>> vis(m, vector<bool>(n));
        vector<string> ans;
        const pair<int, int> dirs[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        function<void(int, int, int)> dfs = [&](int x, int y, int u) {
            auto it = t[u].to.find(board[x][y]);
            if (it == t[u].to.end()) return;
            int v = it->second;
            if (t[v].id >= 0) ans.push_back(words[exchange(t[v].id, -1)]);
            vis[x][y] = true;
            for (auto [dx, dy] : dirs) {
                int a = x + dx, b = y + dy;
                if (a >= 0 && a < m && b >= 0 && b < n && !vis[a][b]) dfs(a, b, v);
            }
            vis[x][y] = false;
            if (t[v].to.empty()) t[u].to.erase(it); // nothing left to find below
        };
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++) dfs(i, j, 0);
        return ans;
    }
};
