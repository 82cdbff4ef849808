#include <bits/stdc++.h>
using namespace std;
#define REP(i, n) for (int i = 0; i < (n); i++)
#define BIT(m, i) (((m) >> (i)) & 1)
#define eb emplace_back
using vi = vector<int>;
using vvi = vector<vi>;

class Solution {
public:
    vvi subsets(vi& nums) {
        int n = nums.size();
        vvi r(1 << n);
        REP(m, 1 << n) REP(i, n) if (BIT(m, i)) r[m].eb(nums[i]);
        return r;
    }
};
