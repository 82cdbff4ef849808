#include <numeric>
#include <set>

struct Frac {
    int p, q;
    Frac(int a, int b = 1) {
        int g = std::gcd(a, b);
        if (b < 0) g = -g;
        p = a / g;
        q = b / g;
    }
    auto operator<=>(const Frac&) const = default;
};

class Solution {
public:
    bool judgePoint24(vector<int>& cards) {
        // reach[m]: every value that the cards in m can make
        set<Frac> reach[16];
        for (int i = 0; i < 4; ++i) reach[1 << i].emplace(cards[i]);
        for (int m = 1; m < 16; ++m) {
            for (int s = (m - 1) & m; s; s = (s - 1) & m) {
                for (auto [a, b] : reach[s]) {
                    for (auto [c, d] : reach[m ^ s]) {
                        reach[m].emplace(a * d + c * b, b * d);
                        reach[m].emplace(a * d - c * b, b * d);
                        reach[m].emplace(a * c, b * d);
                        if (c != 0) reach[m].emplace(a * d, b * c);
                    }
                }
            }
        }
        return reach[15].contains(Frac(24));
    }
};
