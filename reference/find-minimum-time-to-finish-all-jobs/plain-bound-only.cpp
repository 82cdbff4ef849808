// Drops a branch that cannot beat the best so far, but takes the jobs as they come and treats every
// worker as different.
// Time: O(k^n) at most. Space: O(n).
// Verdict: AC
// Challenge: TLE
class Solution {
 public:
  int minimumTimeRequired(vector<int>& jobs, int k) {
    vector<int> loads(k);
    int best = INT_MAX;
    assign(jobs, 0, 0, loads, best);
    return best;
  }

 private:
  static void assign(const vector<int>& jobs, size_t job, int busiest, vector<int>& loads,
                     int& best) {
    if (busiest >= best) return;
    if (job == jobs.size()) {
      best = busiest;
      return;
    }
    for (int& load : loads) {
      load += jobs[job];
      assign(jobs, job + 1, max(busiest, load), loads, best);
      load -= jobs[job];
    }
  }
};
