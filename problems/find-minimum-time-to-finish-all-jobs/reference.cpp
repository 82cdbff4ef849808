// Branch and bound: tries each job with each worker, and drops a branch once it cannot beat the
// best so far. Time: O(k^2 * B(n)) at most, where B(n) counts the ways to split n jobs into groups
// (4,213,597 for 12), and far less after pruning. Space: O(n).
class Solution {
 public:
  int minimumTimeRequired(vector<int>& jobs, int k) {
    // Long jobs first, so that a poor branch passes the bound near the root.
    sort(jobs.begin(), jobs.end(), greater<>());
    loads_.assign(k, 0);
    assign(jobs, 0, 0);
    return best_;
  }

 private:
  void assign(const vector<int>& jobs, size_t job, int busiest) {
    // More jobs never lower the largest load.
    if (busiest >= best_) return;
    if (job == jobs.size()) {
      best_ = busiest;
      return;
    }
    for (size_t worker = 0; worker < loads_.size(); ++worker) {
      // Workers with equal loads are interchangeable, and the earlier one has been tried.
      if (equals_earlier_load(worker)) continue;

      loads_[worker] += jobs[job];                          // choose
      assign(jobs, job + 1, max(busiest, loads_[worker]));  // explore
      loads_[worker] -= jobs[job];                          // undo
    }
  }

  bool equals_earlier_load(size_t worker) const {
    for (size_t earlier = 0; earlier < worker; ++earlier) {
      if (loads_[earlier] == loads_[worker]) return true;
    }
    return false;
  }

  vector<int> loads_;
  int best_ = INT_MAX;
};
