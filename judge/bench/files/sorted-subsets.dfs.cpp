class Solution {
public:
    vector<vector<int> > subsets(vector<int> &S) {
        vector<vector<int> > ret;
        vector<int> item;
        sort(S.begin(), S.end());
        dfs(S.begin(), S.end(), item, ret);
        return ret;
    }

    template <typename It>
    void dfs(It first, It last, vector<int> &item, vector<vector<int> > &ret) {
        ret.push_back(item);
        for (It it = first; it != last; it = upper_bound(it, last, *it)) {
            item.push_back(*it);
            dfs(it + 1, last, item, ret);
            item.pop_back();
        }
    }
};
