class Solution {
public:
    void solve(int idx, string num, int target, string expr, long long val, long long prev, vector<string>& ans) {
        if (idx == num.size()) {
            if (val == target) ans.push_back(expr);
            return;
        }
        for (int i = idx; i < num.size(); i++) {
            if (i > idx && num[idx] == '0') break;
            string part = num.substr(idx, i - idx + 1);
            long long x = stoll(part);
            if (idx == 0) {
                solve(i + 1, num, target, part, x, x, ans);
            } else {
                solve(i + 1, num, target, expr + "+" + part, val + x, x, ans);
                solve(i + 1, num, target, expr + "-" + part, val - x, -x, ans);
                solve(i + 1, num, target, expr + "*" + part, val - prev + prev * x, prev * x, ans);
            }
        }
    }
    vector<string> addOperators(string num, int target) {
        vector<string> ans;
        solve(0, num, target, "", 0, 0, ans);
        return ans;
    }
};
