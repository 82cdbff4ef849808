class Solution {
public:
    void rec(vector<int>& nums, int i, vector<int>& seq, set<vector<int>>& st) {
        if(i == nums.size()) {
            if(seq.size() >= 2) st.insert(seq);
            return;
        }
        if(seq.empty() || seq.back() <= nums[i]) {
            seq.push_back(nums[i]);
            rec(nums, i+1, seq, st);
            seq.pop_back();
        }
        rec(nums, i+1, seq, st);
    }
    vector<vector<int>> findSubsequences(vector<int>& nums) {
        set<vector<int>> st;
        vector<int> seq;
        rec(nums, 0, seq, st);
        return vector(st.begin(), st.end());
    }
};
