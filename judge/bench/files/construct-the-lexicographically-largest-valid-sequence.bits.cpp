class Solution {
public:
    vector<int> constructDistancedSequence(int n) {
        using u64 = unsigned long long;
        int m = 2*n-1, a[64]{};
        auto go = [&](auto& go, u64 slots, int nums) -> bool {
            if (!slots) return true;
            int p = __builtin_ctzll(slots);
            for (int x = n; x; x--) if (nums >> x & 1) {
                int q = x > 1 ? p+x : p;
                if (!(slots >> q & 1)) continue;
                a[p] = a[q] = x;
                if (go(go, slots & ~(1ULL << p | 1ULL << q), nums ^ (1 << x))) return true;
            }
            return false;
        };
        go(go, (1ULL << m) - 1, (2 << n) - 2);
        return vector<int>(a, a+m);
    }
};
