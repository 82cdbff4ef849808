class Solution {
public:
    vector<string> letterCasePermutation(string s) {
        vector<string> out{s};
        for (size_t i = 0; i < s.size(); ++i) {
            if (s[i] <= '9') continue;
            for (size_t j = 0, m = out.size(); j < m; ++j) {
                string t = out[j];
                t[i] ^= 32;  // toggles the case
                out.push_back(std::move(t));
            }
        }
        return out;
    }
};
