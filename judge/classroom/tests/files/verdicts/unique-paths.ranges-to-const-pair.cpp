// Verdict: AC
// Fails on: nothing (a right solution; try m = 3, n = 7)
// Copies a map into a vector of its own value type with ranges::to.
class Solution {
public:
    int uniquePaths(int m, int n) {
        map<int, int> steps;
        for (int i = 1; i < min(m, n); ++i) steps[i] = max(m, n) - 1 + i;
        long long ways = 1;
        for (auto [below, above] : steps | ranges::to<vector<pair<const int, int>>>()) ways = ways * above / below;
        return ways;
    }
};
