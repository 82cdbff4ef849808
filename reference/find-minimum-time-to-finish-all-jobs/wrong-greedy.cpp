// Mistake: each job, longest first, goes to the least busy worker, and no other choice is tried.
// Verdict: WA
class Solution {
 public:
  int minimumTimeRequired(vector<int>& jobs, int k) {
    sort(jobs.begin(), jobs.end(), greater<>());
    vector<int> totals(k);
    for (const int amount : jobs) *min_element(totals.begin(), totals.end()) += amount;
    return *max_element(totals.begin(), totals.end());
  }
};
