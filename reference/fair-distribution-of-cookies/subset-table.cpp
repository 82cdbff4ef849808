// No recursion: for one child, then two, and so on, finds the least unfairness of every set of
// bags, by trying each share for the newest child.
// Time: O(k * 3^n). Space: O(2^n).
// Verdict: AC
class Solution {
 public:
  int distributeCookies(vector<int>& cookies, int k) {
    const unsigned all = (1U << cookies.size()) - 1;
    vector<int> sum(all + 1);
    for (unsigned bags = 1; bags <= all; ++bags) {
      sum[bags] = sum[bags & (bags - 1)] + cookies[countr_zero(bags)];
    }
    vector<int> least = sum;
    for (int children = 2; children <= k; ++children) {
      // Downwards, so that smaller sets still hold their results for one child fewer.
      for (unsigned bags = all; bags > 0; --bags) {
        for (unsigned share = bags; share > 0; share = (share - 1) & bags) {
          least[bags] = min(least[bags], max(sum[share], least[bags ^ share]));
        }
      }
    }
    return least[all];
  }
};
