class Solution {
public:
    // choose which of the m + n - 2 steps go down
    int uniquePaths(int m, int n) {
        int steps = m + n - 2;
        int r = min(m, n) - 1;
        long long res = 1;
        for (int i = 1; i <= r; i++) {
            res = res * (steps - r + i) / i;
        }
        return (int)res;
    }
};
