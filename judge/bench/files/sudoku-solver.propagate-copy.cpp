class Solution {
    using Grid = array<uint16_t, 81>;  // the digits still possible in each cell
    vector<int> peers[81];

    bool assign(Grid& g, int cell, uint16_t bit) {
        if (!(g[cell] & bit)) return false;
        g[cell] = bit;
        for (int p : peers[cell]) {
            if (!(g[p] & bit)) continue;
            g[p] ^= bit;
            if (g[p] == 0) return false;
            if (has_single_bit(g[p]) && !assign(g, p, g[p])) return false;
        }
        return true;
    }

    optional<Grid> search(const Grid& g) {
        int pick = -1;
        for (int i = 0; i < 81; ++i)
            if (popcount(g[i]) > 1 && (pick < 0 || popcount(g[i]) < popcount(g[pick]))) pick = i;
        if (pick < 0) return g;
        for (int d = 0; d < 9; ++d) {
            Grid trial = g;
            if (!assign(trial, pick, 1 << d)) continue;
            if (auto solved = search(trial)) return solved;
        }
        return nullopt;
    }

public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int a = 0; a < 81; ++a)
            for (int b = 0; b < 81; ++b)
                if (a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)))
                    peers[a].push_back(b);
        Grid g;
        g.fill(511);
        for (int i = 0; i < 81; ++i)
            if (char c = board[i / 9][i % 9]; c != '.') assign(g, i, 1 << (c - '1'));
        g = search(g).value();
        for (int i = 0; i < 81; ++i) board[i / 9][i % 9] = '1' + countr_zero(g[i]);
    }
};
