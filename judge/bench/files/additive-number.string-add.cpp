class Solution {
public:
    string add(string a, string b) {
        string res;
        int i = a.size() - 1, j = b.size() - 1, carry = 0;
        while (i >= 0 || j >= 0 || carry) {
            if (i >= 0) carry += a[i--] - '0';
            if (j >= 0) carry += b[j--] - '0';
            res.push_back(carry % 10 + '0');
            carry /= 10;
        }
        reverse(res.begin(), res.end());
        return res;
    }
    bool check(string a, string b, string rest) {
        if ((a.size() > 1 && a[0] == '0') || (b.size() > 1 && b[0] == '0')) return false;
        string sum = add(a, b);
        if (sum == rest) return true;
        if (!rest.starts_with(sum)) return false;
        return check(b, sum, rest.substr(sum.size()));
    }
    bool isAdditiveNumber(string num) {
        int n = num.size();
        for (int i = 1; i < n; i++)
            for (int j = 1; i + j < n; j++)
                if (check(num.substr(0, i), num.substr(i, j), num.substr(i + j))) return true;
        return false;
    }
};
