class Solution {
public:
    unordered_map<string, vector<string>> memo;

    vector<string> wordBreak(string s, vector<string>& wordDict) {
        if (memo.count(s)) return memo[s];
        vector<string> res;
        for (string w : wordDict) {
            if (s.substr(0, w.size()) != w) continue;
            if (w.size() == s.size()) {
                res.push_back(w);
            } else {
                for (string rest : wordBreak(s.substr(w.size()), wordDict))
                    res.push_back(w + " " + rest);
            }
        }
        memo[s] = res;
        return res;
    }
};
