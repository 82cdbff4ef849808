// Asks of each different value how many copies to take, so no repeat can arise and nothing needs
// sorting or skipping.
// Time: O(n * 2^n). Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> subsetsWithDup(vector<int>& nums) {
    unordered_map<int, int> counts;
    for (const int value : nums) ++counts[value];
    vector<vector<int>> all;
    vector<int> chosen;
    const auto decide = [&](const auto& self, auto entry) -> void {
      if (entry == counts.end()) {
        all.push_back(chosen);
        return;
      }
      for (int copies = 0; copies <= entry->second; ++copies) {
        chosen.insert(chosen.end(), copies, entry->first);
        self(self, next(entry));
        chosen.resize(chosen.size() - copies);
      }
    };
    decide(decide, counts.begin());
    return all;
  }
};
