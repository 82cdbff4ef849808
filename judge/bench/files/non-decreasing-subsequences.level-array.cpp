class Solution {
private:
    vector<vector<int>> result;
    vector<int> path;
    void backtracking(const vector<int>& nums, int start) {
        if (path.size() > 1) result.push_back(path);
        int used[201] = {0}; // values lie in [-100, 100]
        for (int i = start; i < (int)nums.size(); i++) {
            if ((!path.empty() && nums[i] < path.back()) || used[nums[i] + 100]) continue;
            used[nums[i] + 100] = 1;
            path.push_back(nums[i]);
            backtracking(nums, i + 1);
            path.pop_back();
        }
    }
public:
    vector<vector<int>> findSubsequences(vector<int>& nums) {
        backtracking(nums, 0);
        return result;
    }
};
