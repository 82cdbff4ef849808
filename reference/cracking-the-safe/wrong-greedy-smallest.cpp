// Mistake: the smallest digit that makes a new code is kept for good, and the walk gets stuck.
// Verdict: WA
class Solution {
 public:
  string crackSafe(int n, int k) {
    string presses(n, '0');
    set<string> tried{presses};
    char digit = '0';
    while (digit < '0' + k) {
      if (tried.insert(presses.substr(presses.size() - n + 1) + digit).second) {
        presses += digit;
        digit = '0';
      } else {
        ++digit;
      }
    }
    return presses;
  }
};
