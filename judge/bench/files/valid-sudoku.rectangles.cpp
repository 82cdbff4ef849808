class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        auto clean = [&board](int top, int left, int h, int w) {
            short mask = 0;
            for (int r = top; r < top + h; ++r)
                for (int c = left; c < left + w; ++c) {
                    if (board[r][c] == '.') continue;
                    int bit = 1 << (board[r][c] - '1');
                    if (mask & bit) return false;
                    mask |= bit;
                }
            return true;
        };
        for (int k = 0; k < 9; ++k)
            if (!clean(k, 0, 1, 9) || !clean(0, k, 9, 1) || !clean(k / 3 * 3, k % 3 * 3, 3, 3))
                return false;
        return true;
    }
};
