class Solution {
public:
    unordered_set<int> cols, posDiag, negDiag;
    int res = 0;

    int totalNQueens(int n) {
        backtrack(0, n);
        return res;
    }

    void backtrack(int r, int n) {
        if (r == n) {
            res++;
            return;
        }
        for (int c = 0; c < n; c++) {
            if (cols.count(c) || posDiag.count(r + c) || negDiag.count(r - c)) continue;
            cols.insert(c);
            posDiag.insert(r + c);
            negDiag.insert(r - c);
            backtrack(r + 1, n);
            cols.erase(c);
            posDiag.erase(r + c);
            negDiag.erase(r - c);
        }
    }
};
