class Solution {
public:
    vector<string> letterCombinations(string digits) {
        const char* mp[] = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
        queue<string> q;
        q.push("");
        vector<string> ans;
        while(!q.empty()) {
            string cur = q.front(); q.pop();
            if(cur.size() == digits.size()) {
                ans.push_back(cur);
                continue;
            }
            for(const char* p = mp[digits[cur.size()] - '0']; *p; p++)
                q.push(cur + *p);
        }
        return ans;
    }
};
