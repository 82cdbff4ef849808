// Mistake: a common factor is taken for divisibility, which first goes wrong at 4 and 6.
// Verdict: WA
class Solution {
 public:
  int countArrangement(int n) {
    vector<bool> used(n + 1);
    return count_from(1, n, used);
  }

 private:
  static int count_from(int position, int n, vector<bool>& used) {
    if (position > n) return 1;
    int arrangements = 0;
    for (int number = 1; number <= n; ++number) {
      if (used[number]) continue;
      if (number > 1 && position > 1 && gcd(number, position) == 1) continue;
      used[number] = true;
      arrangements += count_from(position + 1, n, used);
      used[number] = false;
    }
    return arrangements;
  }
};
