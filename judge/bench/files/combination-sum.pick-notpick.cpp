class Solution {
public:
    void solve(int i, vector<int>& candidates, int target, int sum, vector<int>& cur, vector<vector<int>>& res) {
        if (sum == target) {
            res.push_back(cur);
            return;
        }
        if (i >= candidates.size() || sum > target) return;

        cur.push_back(candidates[i]);
        solve(i, candidates, target, sum + candidates[i], cur, res); // may use it again
        cur.pop_back();
        solve(i + 1, candidates, target, sum, cur, res);
    }

    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<int>> res;
        vector<int> cur;
        solve(0, candidates, target, 0, cur, res);
        return res;
    }
};
