// Cantor's diagonal argument: a string that differs from nums[i] at index i equals none of them.
// Time: O(n). Space: O(1) beyond the answer.
// Verdict: AC
class Solution {
 public:
  string findDifferentBinaryString(vector<string>& nums) {
    string different;
    for (size_t index = 0; index < nums.size(); ++index) {
      different += nums[index][index] == '0' ? '1' : '0';
    }
    return different;
  }
};
