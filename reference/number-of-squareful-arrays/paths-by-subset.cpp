// Dynamic programming: counts the orders of indices by the set used and the last one, then divides
// by the ways to exchange equal values. Time: O(n^2 * 2^n). Space: O(n * 2^n).
// Verdict: AC
class Solution {
 public:
  int numSquarefulPerms(vector<int>& nums) {
    const int n = static_cast<int>(nums.size());
    vector<int> paths(n << n);  // Indexed by used * n + last.
    for (int first = 0; first < n; ++first) paths[(1 << first) * n + first] = 1;
    for (int used = 1; used < 1 << n; ++used) {
      for (int last = 0; last < n; ++last) {
        const int ways = paths[used * n + last];
        if (ways == 0) continue;
        for (int added = 0; added < n; ++added) {
          if ((used >> added & 1) != 0 || !is_square(nums[last] + nums[added])) continue;
          paths[(used | 1 << added) * n + added] += ways;
        }
      }
    }
    int orderings = accumulate(paths.end() - n, paths.end(), 0);
    map<int, int> seen;
    for (const int value : nums) orderings /= ++seen[value];
    return orderings;
  }

 private:
  static bool is_square(int sum) {
    const int root = static_cast<int>(sqrt(sum));
    return root * root == sum;
  }
};
