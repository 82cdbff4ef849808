class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        if (nums.empty()) return {{}};

        // permute the rest, then put the first value into every gap
        vector<int> rest(nums.begin() + 1, nums.end());
        vector<vector<int>> res;
        for (const auto& p : permute(rest)) {
            for (size_t gap = 0; gap <= p.size(); gap++) {
                auto q = p;
                q.insert(q.begin() + gap, nums.front());
                res.push_back(q);
            }
        }
        return res;
    }
};
