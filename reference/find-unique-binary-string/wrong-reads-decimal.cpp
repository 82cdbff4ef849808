// Mistake: stoi reads base 10 unless told otherwise, so "10" is taken for ten.
// Verdict: WA
class Solution {
 public:
  string findDifferentBinaryString(vector<string>& nums) {
    const int n = static_cast<int>(nums.size());
    set<int> taken;
    for (const string& bits : nums) taken.insert(stoi(bits));
    for (int value = 0; value <= n; ++value) {
      if (!taken.contains(value)) return bitset<16>(value).to_string().substr(16 - n);
    }
    return "";
  }
};
