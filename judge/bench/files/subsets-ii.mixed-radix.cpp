class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        int cnt[21] = {};
        for (int x : nums) cnt[x + 10]++;
        int total = 1;
        for (int c : cnt) total *= c + 1;

        // read each id as a number whose digits say how many copies to take
        vector<vector<int>> res(total);
        for (int id = 0; id < total; id++) {
            int rest = id;
            for (int v = 0; v < 21; v++) {
                if (!cnt[v]) continue;
                res[id].insert(res[id].end(), rest % (cnt[v] + 1), v - 10);
                rest /= cnt[v] + 1;
            }
        }
        return res;
    }
};
