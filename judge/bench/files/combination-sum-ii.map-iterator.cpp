class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        map<int, int> stock;
        for (int c : candidates) ++stock[c];

        vector<vector<int>> found;
        vector<int> chosen;
        function<void(map<int, int>::iterator, int)> extend = [&](auto it, int need) {
            if (need == 0) {
                found.push_back(chosen);
                return;
            }
            for (; it != stock.end() && it->first <= need; ++it) {
                if (it->second == 0) continue;
                --it->second;
                chosen.push_back(it->first);
                extend(it, need - it->first);
                chosen.pop_back();
                ++it->second;
            }
        };
        extend(stock.begin(), target);
        return found;
    }
};
