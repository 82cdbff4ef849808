class Solution {
    static constexpr int ways(unsigned freeCols, unsigned l, unsigned r) noexcept {
        if (!freeCols) return 1;
        int t = 0;
        for (unsigned m = freeCols & ~(l | r); m; m &= m - 1) {
            unsigned b = m & -m;
            t += ways(freeCols ^ b, (l | b) << 1, (r | b) >> 1);
        }
        return t;
    }
public:
    int totalNQueens(int n) { return ways((1u << n) - 1, 0, 0); }
};
