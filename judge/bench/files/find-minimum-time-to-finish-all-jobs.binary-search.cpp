class Solution {
public:
    bool canFinish(vector<int>& jobs, vector<int>& load, int idx, int limit) {
        if (idx == jobs.size()) return true;
        for (int w = 0; w < load.size(); w++) {
            if (load[w] + jobs[idx] > limit) continue;
            load[w] += jobs[idx];
            if (canFinish(jobs, load, idx + 1, limit)) return true;
            load[w] -= jobs[idx];
            if (load[w] == 0) break; // idle workers are all alike
        }
        return false;
    }

    int minimumTimeRequired(vector<int>& jobs, int k) {
        sort(jobs.rbegin(), jobs.rend());
        int lo = jobs[0], hi = accumulate(jobs.begin(), jobs.end(), 0);
        while (lo < hi) {
            int mid = lo + (hi - lo) / 2;
            vector<int> load(k, 0);
            if (canFinish(jobs, load, 0, mid)) hi = mid;
            else lo = mid + 1;
        }
        return lo;
    }
};
