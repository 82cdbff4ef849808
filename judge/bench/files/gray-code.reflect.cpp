class Solution {
public:
    vector<int> grayCode(int n) {
        if (n == 1) return {0, 1};
        vector<int> half = grayCode(n - 1);
        vector<int> code = half;
        for (auto it = half.rbegin(); it != half.rend(); ++it)
            code.push_back(*it | (1 << (n - 1)));
        return code;
    }
};
