// Reads the strings as numbers. Of the n + 1 numbers from 0 to n, at least one is free.
// Time: O(n^2). Space: O(n).
// Verdict: AC
class Solution {
 public:
  string findDifferentBinaryString(vector<string>& nums) {
    const int n = static_cast<int>(nums.size());
    set<int> taken;
    for (const string& bits : nums) taken.insert(stoi(bits, nullptr, 2));
    for (int value = 0; value <= n; ++value) {
      if (!taken.contains(value)) return bitset<16>(value).to_string().substr(16 - n);
    }
    return "";
  }
};
