// Chooses among values rather than indices, so there are no twins to tell apart.
// Time: O(n * n!) at most. Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> permuteUnique(vector<int>& nums) {
    map<int, int> copies_left;
    for (const int value : nums) ++copies_left[value];

    vector<vector<int>> permutations;
    vector<int> ordering(nums.size());
    const auto fill_place = [&](const auto& self, size_t place) -> void {
      if (place == ordering.size()) {
        permutations.push_back(ordering);
        return;
      }
      for (auto& [value, copies] : copies_left) {
        if (copies == 0) continue;
        ordering[place] = value;
        --copies;
        self(self, place + 1);
        ++copies;
      }
    };
    fill_place(fill_place, 0);
    return permutations;
  }
};
