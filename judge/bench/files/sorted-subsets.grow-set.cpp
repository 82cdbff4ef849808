class Solution {
public:
    vector<vector<int>> subsets(vector<int>& S) {
        multiset<int> values(S.begin(), S.end());
        set<vector<int>> all;
        all.insert(vector<int>());
        for (int x : values) {
            auto old = all;
            for (auto v : old) {
                v.push_back(x);
                all.insert(v);
            }
        }
        vector<vector<int>> res;
        copy(all.begin(), all.end(), back_inserter(res));
        return res;
    }
};
