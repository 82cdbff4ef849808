class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        unordered_map<int, int> counter;
        for (int num : nums) counter[num]++;
        vector<vector<int>> results;
        vector<int> comb;
        backtrack(counter, comb, nums.size(), results);
        return results;
    }

    void backtrack(unordered_map<int, int>& counter, vector<int>& comb, size_t n, vector<vector<int>>& results) {
        if (comb.size() == n) {
            results.push_back(comb);
            return;
        }
        for (auto& [num, left] : counter) {
            if (left == 0) continue;
            left--;
            comb.push_back(num);
            backtrack(counter, comb, n, results);
            comb.pop_back();
            left++;
        }
    }
};
