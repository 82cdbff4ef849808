class Solution {
    int memo[9][256];
    int total[256];

    int best(int kids, int bags) {
        if (kids == 1) return total[bags];
        int& r = memo[kids][bags];
        if (r >= 0) return r;
        r = total[bags];
        for (int sub = bags; sub > 0; sub = (sub - 1) & bags)
            r = min(r, max(total[sub], best(kids - 1, bags ^ sub)));
        return r;
    }

public:
    int distributeCookies(vector<int>& cookies, int k) {
        int n = cookies.size();
        memset(memo, -1, sizeof(memo));
        total[0] = 0;
        for (int m = 1; m < 1 << n; m++) total[m] = total[m & (m - 1)] + cookies[__builtin_ctz(m)];
        return best(k, (1 << n) - 1);
    }
};
