// Mistake: a repeated load ends the loop instead of skipping one worker, so the workers after it
// are never tried.
// Verdict: WA
class Solution {
 public:
  int minimumTimeRequired(vector<int>& jobs, int k) {
    sort(jobs.begin(), jobs.end(), greater<>());
    loads_.assign(k, 0);
    assign(jobs, 0, 0);
    return best_;
  }

 private:
  void assign(const vector<int>& jobs, size_t job, int busiest) {
    if (busiest >= best_) return;
    if (job == jobs.size()) {
      best_ = busiest;
      return;
    }
    for (size_t worker = 0; worker < loads_.size(); ++worker) {
      if (equals_earlier_load(worker)) break;

      loads_[worker] += jobs[job];
      assign(jobs, job + 1, max(busiest, loads_[worker]));
      loads_[worker] -= jobs[job];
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
