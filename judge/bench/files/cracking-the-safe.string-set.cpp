class Solution {
public:
    unordered_set<string> seen;
    int total;

    bool dfs(string& pwd, int n, int k) {
        if (seen.size() == total) return true;
        string suffix = pwd.substr(pwd.size() - (n - 1));
        for (int d = k - 1; d >= 0; d--) {
            string code = suffix + char('0' + d);
            if (seen.find(code) != seen.end()) continue;
            seen.insert(code);
            pwd.push_back('0' + d);
            if (dfs(pwd, n, k)) return true;
            pwd.pop_back();
            seen.erase(code);
        }
        return false;
    }

    string crackSafe(int n, int k) {
        total = 1;
        for (int i = 0; i < n; i++) total *= k;
        string pwd(n, '0');
        seen.insert(pwd);
        dfs(pwd, n, k);
        return pwd;
    }
};
