// Backtracks over strings with the smallest digit first, which does meet dead ends and undoes them.
// Time: O(k^(k^n)) at most, and far less in practice. Space: O(n * k^n).
// Verdict: AC
class Solution {
 public:
  string crackSafe(int n, int k) {
    string presses(n, '0');
    unordered_set<string> tried{presses};
    extend(presses, tried, n, k, lround(pow(k, n)));
    return presses;
  }

 private:
  static bool extend(string& presses, unordered_set<string>& tried, int n, int k, long codes) {
    if (ssize(tried) == codes) return true;
    for (int digit = 0; digit < k; ++digit) {
      presses.push_back(static_cast<char>('0' + digit));
      const string code = presses.substr(presses.size() - n);
      if (tried.insert(code).second) {
        if (extend(presses, tried, n, k, codes)) return true;
        tried.erase(code);
      }
      presses.pop_back();
    }
    return false;
  }
};
