class Solution {
public:
    bool valid(const string& s) {
        int bal = 0;
        for (char c : s) {
            if (c == '(') bal++;
            else if (c == ')' && --bal < 0) return false;
        }
        return bal == 0;
    }
    vector<string> removeInvalidParentheses(string s) {
        vector<string> ans;
        unordered_set<string> visited = {s};
        queue<string> q;
        q.push(s);
        while (!q.empty() && ans.empty()) {
            int sz = q.size();
            while (sz--) {
                string cur = q.front();
                q.pop();
                if (valid(cur)) ans.push_back(cur);
                if (!ans.empty()) continue;
                for (int i = 0; i < cur.size(); i++) {
                    if (cur[i] != '(' && cur[i] != ')') continue;
                    string t = cur.substr(0, i) + cur.substr(i + 1);
                    if (!visited.count(t)) {
                        visited.insert(t);
                        q.push(t);
                    }
                }
            }
        }
        return ans;
    }
};
