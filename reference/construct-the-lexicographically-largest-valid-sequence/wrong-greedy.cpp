// Mistake: each place keeps the largest number that fits, even when that leads to a dead end.
// Verdict: WA
class Solution {
 public:
  vector<int> constructDistancedSequence(int n) {
    vector<int> sequence(2 * n - 1);
    vector<bool> used(n + 1);
    for (int place = 0; place < 2 * n - 1; ++place) {
      for (int number = n; number >= 1 && sequence[place] == 0; --number) {
        const int twin = number == 1 ? place : place + number;
        if (used[number] || twin >= 2 * n - 1 || sequence[twin] != 0) continue;
        sequence[place] = sequence[twin] = number;
        used[number] = true;
      }
    }
    return sequence;
  }
};
