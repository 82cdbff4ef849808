// Dynamic programming: the ways to fill the first positions depend only on the set of numbers used.
// Time: O(n * 2^n). Space: O(2^n).
// Verdict: AC
class Solution {
 public:
  int countArrangement(int n) {
    vector<int> ways(1U << n);
    ways[0] = 1;
    for (unsigned used = 0; used < ways.size(); ++used) {
      if (ways[used] == 0) continue;
      const int position = popcount(used) + 1;
      for (int number = 1; number <= n; ++number) {
        const unsigned bit = 1U << (number - 1);
        if ((used & bit) == 0 && max(number, position) % min(number, position) == 0) {
          ways[used | bit] += ways[used];
        }
      }
    }
    return ways.back();
  }
};
