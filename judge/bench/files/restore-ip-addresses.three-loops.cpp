class Solution {
public:
    vector<string> restoreIpAddresses(string s) {
        auto good = [](const string& p) {
            return p.size() <= 3 && (p.size() == 1 || p[0] != '0') && stoi(p) <= 255;
        };
        int n = s.size();
        vector<string> ips;
        for (int i = 1; i <= 3; i++)
            for (int j = i + 1; j <= i + 3; j++)
                for (int k = j + 1; k <= j + 3 && k < n; k++) {
                    string a = s.substr(0, i), b = s.substr(i, j - i), c = s.substr(j, k - j), d = s.substr(k);
                    if (good(a) && good(b) && good(c) && good(d))
                        ips.push_back(a + "." + b + "." + c + "." + d);
                }
        return ips;
    }
};
