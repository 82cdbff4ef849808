// Verdict: RE
// Fails on: m = 3, n = 3
// The usual fast-input line, then a print, then a crash: the print should still be shown.
static int fast = [] { ios::sync_with_stdio(false); return 0; }();
class Solution {
public:
    int uniquePaths(int m, int n) {
        cout << "got here\n";
        int* missing = nullptr;
        return *missing + m + n;
    }
};
