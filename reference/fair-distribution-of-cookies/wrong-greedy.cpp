// Mistake: each bag, largest first, goes to the child who has least, and no other choice is tried.
// Verdict: WA
class Solution {
 public:
  int distributeCookies(vector<int>& cookies, int k) {
    sort(cookies.begin(), cookies.end(), greater<>());
    vector<int> totals(k);
    for (const int amount : cookies) *min_element(totals.begin(), totals.end()) += amount;
    return *max_element(totals.begin(), totals.end());
  }
};
