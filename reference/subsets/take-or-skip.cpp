// Decides for each value in turn whether it is in or out. Only the leaves are answers, so the tree
// has 2^(n+1) - 1 nodes where the loop style has 2^n.
// Time: O(n * 2^n). Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> subsets(vector<int>& nums) {
    decide(nums, 0);
    return subsets_;
  }

 private:
  void decide(const vector<int>& nums, size_t index) {
    if (index == nums.size()) {
      subsets_.push_back(chosen_);
      return;
    }
    chosen_.push_back(nums[index]);
    decide(nums, index + 1);  // take
    chosen_.pop_back();
    decide(nums, index + 1);  // skip
  }

  vector<int> chosen_;
  vector<vector<int>> subsets_;
};
