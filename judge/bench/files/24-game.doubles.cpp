class Solution {
public:
    const double EPS = 1e-6;

    bool solve(vector<double> nums) {
        if (nums.size() == 1) return fabs(nums[0] - 24) < EPS;
        for (int i = 0; i < nums.size(); i++) {
            for (int j = i + 1; j < nums.size(); j++) {
                vector<double> rest;
                for (int k = 0; k < nums.size(); k++)
                    if (k != i && k != j) rest.push_back(nums[k]);
                double a = nums[i], b = nums[j];
                vector<double> results = {a + b, a - b, b - a, a * b};
                if (fabs(b) > EPS) results.push_back(a / b);
                if (fabs(a) > EPS) results.push_back(b / a);
                for (double r : results) {
                    rest.push_back(r);
                    if (solve(rest)) return true;
                    rest.pop_back();
                }
            }
        }
        return false;
    }

    bool judgePoint24(vector<int>& cards) {
        return solve(vector<double>(cards.begin(), cards.end()));
    }
};
