class Solution {
    set<string> found;
    string src, built;

    void dfs(size_t i, int depth, int dropOpen, int dropClose) {
        if (depth < 0) return;
        if (i == src.size()) {
            if (depth == 0 && dropOpen == 0 && dropClose == 0) found.insert(built);
            return;
        }
        const char c = src[i];
        if (c == '(' && dropOpen > 0) dfs(i + 1, depth, dropOpen - 1, dropClose);
        if (c == ')' && dropClose > 0) dfs(i + 1, depth, dropOpen, dropClose - 1);
        built += c;
        dfs(i + 1, depth + (c == '(') - (c == ')'), dropOpen, dropClose);
        built.pop_back();
    }

public:
    vector<string> removeInvalidParentheses(string s) {
        // how many of each kind have no partner
        int open = 0, close = 0;
        for (char c : s) {
            switch (c) {
                case '(': open++; break;
                case ')': open ? open-- : close++; break;
                default: break;
            }
        }
        src = s;
        dfs(0, 0, open, close);
        return vector<string>(found.begin(), found.end());
    }
};
