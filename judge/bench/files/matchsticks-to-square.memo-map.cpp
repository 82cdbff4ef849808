class Solution {
public:
    bool makesquare(vector<int>& a) {
        const int n = a.size();
        const long perimeter = reduce(a.begin(), a.end(), 0L);
        if (perimeter % 4 != 0) return false;
        const long side = perimeter / 4;

        unordered_map<int, bool> cache;
        auto ok = [&](this auto&& ok, int mask, long part) -> bool {
            if (mask == (1 << n) - 1) return true;
            if (auto it = cache.find(mask); it != cache.end()) return it->second;
            for (int i : views::iota(0, n)) {
                if ((mask >> i & 1) || part + a[i] > side) continue;
                if (ok(mask | 1 << i, (part + a[i]) % side)) return true;
            }
            return cache[mask] = false;
        };
        return ok(0, 0);
    }
};
