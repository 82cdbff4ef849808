// Binary search on the answer. For one deadline, a table over the sets of jobs holds the fewest
// workers that each needs and, for that many, the least load on the last of them.
// Time: O(n * 2^n * log(total)). Space: O(2^n).
// Verdict: AC
class Solution {
 public:
  int minimumTimeRequired(vector<int>& jobs, int k) {
    int low = ranges::max(jobs);
    int high = accumulate(jobs.begin(), jobs.end(), 0);
    while (low < high) {
      const int deadline = midpoint(low, high);
      if (workers_needed(jobs, deadline) <= k) {
        high = deadline;
      } else {
        low = deadline + 1;
      }
    }
    return low;
  }

 private:
  static int workers_needed(const vector<int>& jobs, int deadline) {
    vector<pair<int, int>> best(1U << jobs.size(), {INT_MAX, 0});
    best[0] = {1, 0};
    for (unsigned done = 1; done < best.size(); ++done) {
      for (unsigned rest = done; rest != 0; rest &= rest - 1) {
        const int last = countr_zero(rest);
        const auto [workers, load] = best[done ^ (1U << last)];
        const bool fits = load + jobs[last] <= deadline;
        best[done] = min(best[done],
                         fits ? pair(workers, load + jobs[last]) : pair(workers + 1, jobs[last]));
      }
    }
    return best.back().first;
  }
};
