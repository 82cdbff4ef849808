class Solution {
    using Ways = vector<vector<string>>;
    map<int, Ways> known;

    const Ways& from(const string& s, int i) {
        if (known.contains(i)) return known[i];
        Ways ways;
        if (i == (int)s.size()) ways.emplace_back();
        for (int j = i + 1; j <= (int)s.size(); j++) {
            string head = s.substr(i, j - i);
            if (!ranges::equal(head, head | views::reverse)) continue;
            for (const auto& tail : from(s, j)) {
                vector<string> way{head};
                way.insert(way.end(), tail.begin(), tail.end());
                ways.push_back(std::move(way));
            }
        }
        return known[i] = std::move(ways);
    }

public:
    vector<vector<string>> partition(string s) { return from(s, 0); }
};
