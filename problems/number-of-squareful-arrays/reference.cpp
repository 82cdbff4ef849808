// Chooses among the different values rather than the indices, so no ordering is reached twice.
// Time: O(n * n!) at most, and far less after pruning. Space: O(n^2).
class Solution {
 public:
  int numSquarefulPerms(vector<int>& nums) {
    map<int, int> copies;
    for (const int value : nums) ++copies[value];
    vector<int> values;
    for (const auto& [value, count] : copies) {
      values.push_back(value);
      copies_left_.push_back(count);
    }

    vector<int> all_kinds(values.size());
    iota(all_kinds.begin(), all_kinds.end(), 0);
    partners_.resize(values.size());
    for (const int kind : all_kinds) {
      for (const int other : all_kinds) {
        // Neighbours stay neighbours, so a pair with the wrong sum is never worth trying.
        if (is_square(values[kind] + values[other])) partners_[kind].push_back(other);
      }
    }
    return count_orderings(all_kinds, static_cast<int>(nums.size()));
  }

 private:
  // A kind is the index of one of the different values. `allowed` holds those that may come next.
  int count_orderings(const vector<int>& allowed, int remaining) {
    if (remaining == 0) return 1;
    int orderings = 0;
    for (const int kind : allowed) {
      if (copies_left_[kind] == 0) continue;

      --copies_left_[kind];                                          // choose
      orderings += count_orderings(partners_[kind], remaining - 1);  // explore
      ++copies_left_[kind];                                          // undo
    }
    return orderings;
  }

  // A double holds every int exactly, and the root of a perfect square too.
  static bool is_square(int sum) {
    const int root = static_cast<int>(sqrt(sum));
    return root * root == sum;
  }

  vector<int> copies_left_;
  vector<vector<int>> partners_;
};
