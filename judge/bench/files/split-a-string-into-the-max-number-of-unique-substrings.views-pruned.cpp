class Solution {
public:
    int maxUniqueSplit(string s) {
        vector<string_view> taken;
        size_t best = 1;
        auto cut = [&](this auto& self, string_view rest) -> void {
            if (taken.size() + rest.size() <= best) return;
            if (rest.empty()) {
                best = taken.size();
                return;
            }
            for (size_t len = 1; len <= rest.size(); ++len) {
                auto head = rest.substr(0, len);
                if (ranges::find(taken, head) != taken.end()) continue;
                taken.push_back(head);
                self(rest.substr(len));
                taken.pop_back();
            }
        };
        cut(s);
        return best;
    }
};
