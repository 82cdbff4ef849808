// Verdict: RE
class Solution {
  vector<vector<int>> res;
  vector<int> cur;

  void go(vector<int>& nums, int start) {
    res.push_back(cur);
    for (int i = start; i < nums.size(); i++) {
      cur.push_back(nums[i]);
      go(nums, i);
      cur.pop_back();
    }
  }

 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    go(nums, 0);
    return res;
  }
};
