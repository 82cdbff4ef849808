class Solution {
public:
    bool solve(string& num, int pos, vector<int>& fib) {
        int k = fib.size();
        if (pos == num.length()) return k > 2;
        long cur = 0;
        for (int i = pos; i < num.length(); i++) {
            cur = cur * 10 + (num[i] - '0');
            if (cur > INT_MAX) return false;
            if (k < 2 || (long)fib[k-1] + fib[k-2] == cur) {
                fib.push_back(cur);
                if (solve(num, i + 1, fib)) return true;
                fib.pop_back();
            }
            if (cur == 0) return false; // no leading zeros
        }
        return false;
    }
    vector<int> splitIntoFibonacci(string num) {
        vector<int> fib;
        solve(num, 0, fib);
        return fib;
    }
};
