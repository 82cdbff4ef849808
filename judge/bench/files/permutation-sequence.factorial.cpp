class Solution {
public:
    string getPermutation(int n, int k) {
        list<int> numbers;
        int fact = 1;
        for (int i = 1; i <= n; i++) {
            numbers.push_back(i);
            fact *= i;
        }
        k--; // zero based
        string ans = "";
        while (!numbers.empty()) {
            fact /= numbers.size();
            auto it = next(numbers.begin(), k / fact);
            ans += to_string(*it);
            numbers.erase(it);
            k %= fact;
        }
        return ans;
    }
};
