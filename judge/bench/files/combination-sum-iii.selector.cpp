class Solution {
public:
    vector<vector<int>> combinationSum3(int k, int n) {
        string selector = string(k, '1') + string(9 - k, '0');
        vector<vector<int>> result;
        do {
            vector<int> digits;
            for (int d = 1; d <= 9; ++d)
                if (selector[d - 1] == '1') digits.push_back(d);
            if (accumulate(digits.begin(), digits.end(), 0) == n)
                result.push_back(std::move(digits));
        } while (prev_permutation(selector.begin(), selector.end()));
        return result;
    }
};
