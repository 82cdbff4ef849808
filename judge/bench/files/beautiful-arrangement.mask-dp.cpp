class Solution {
public:
    int countArrangement(int n) {
        vector<int> f(1 << n);
        f[0] = 1;
        for (unsigned s = 1; s < f.size(); s++) {
            int pos = popcount(s);
            for (int v = 1; v <= n; v++) {
                if ((s >> (v - 1) & 1) && (v % pos == 0 || pos % v == 0)) {
                    f[s] += f[s ^ (1u << (v - 1))];
                }
            }
        }
        return f.back();
    }
};
