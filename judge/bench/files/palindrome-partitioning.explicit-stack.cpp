class Solution {
public:
    struct State {
        int pos;
        vector<string> parts;
    };
    vector<vector<string>> partition(string s) {
        int n = s.size();
        vector<vector<string>> res;
        stack<State> st;
        st.push({0, {}});
        while (!st.empty()) {
            State cur = st.top();
            st.pop();
            if (cur.pos == n) {
                res.push_back(cur.parts);
                continue;
            }
            for (int e = cur.pos; e < n; e++) {
                int l = cur.pos, r = e;
                while (l < r && s[l] == s[r]) l++, r--;
                if (l >= r) {
                    State nxt{e + 1, cur.parts};
                    nxt.parts.push_back(s.substr(cur.pos, e + 1 - cur.pos));
                    st.push(nxt);
                }
            }
        }
        return res;
    }
};
