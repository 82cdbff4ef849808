class Solution {
    char g[8][8] = {};  // the board with a border of zeros

    bool trace(int r, int c, const char* w) {
        if (*w == '\0') return true;
        if (g[r][c] != *w) return false;
        g[r][c] = 0;
        bool ok = trace(r - 1, c, w + 1) || trace(r + 1, c, w + 1) ||
                  trace(r, c - 1, w + 1) || trace(r, c + 1, w + 1);
        g[r][c] = *w;
        return ok;
    }

public:
    bool exist(vector<vector<char>>& board, string word) {
        int rows = board.size(), cols = board[0].size();
        unordered_map<char, int> have;
        for (int r = 0; r < rows; ++r)
            for (int c = 0; c < cols; ++c) ++have[g[r + 1][c + 1] = board[r][c]];
        for (char ch : word)
            if (count(word.begin(), word.end(), ch) > have[ch]) return false;
        // start from the rarer end
        if (have[word.front()] > have[word.back()]) reverse(word.begin(), word.end());

        for (int r = 1; r <= rows; ++r)
            for (int c = 1; c <= cols; ++c)
                if (trace(r, c, word.c_str())) return true;
        return false;
    }
};
