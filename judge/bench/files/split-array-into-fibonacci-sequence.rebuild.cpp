typedef long long LL;
class Solution {
public:
    vector<int> splitIntoFibonacci(string num) {
        int n = num.size();
        const LL LIM = numeric_limits<int>::max();
        // the first two numbers fix everything: write the sequence out and compare
        for (int i = 1; i <= 10; i ++ )
            for (int j = 1; j <= 10 && i + j < n; j ++ ) {
                LL a = stoll(num.substr(0, i)), b = stoll(num.substr(i, j));
                if (a > LIM || b > LIM) continue;
                string t = to_string(a) + to_string(b);
                vector<int> seq = {(int)a, (int)b};
                while ((int)t.size() < n && a + b <= LIM) {
                    a = exchange(b, a + b);
                    seq.push_back(b);
                    t += to_string(b);
                }
                if (t == num && seq.size() >= 3) return seq;
            }
        return {};
    }
};
