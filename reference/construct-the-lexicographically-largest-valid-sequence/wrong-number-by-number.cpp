// Mistake: each number, from n down, takes the leftmost places that work. The sequence is valid,
// but an early place may be left to a smaller number than it could hold.
// Verdict: WA
class Solution {
 public:
  vector<int> constructDistancedSequence(int n) {
    vector<int> sequence(2 * n - 1);
    put(n, sequence);
    return sequence;
  }

 private:
  static bool put(int number, vector<int>& sequence) {
    if (number == 0) return true;
    const int gap = number == 1 ? 0 : number;
    for (int place = 0; place + gap < ssize(sequence); ++place) {
      if (sequence[place] != 0 || sequence[place + gap] != 0) continue;
      sequence[place] = sequence[place + gap] = number;
      if (put(number - 1, sequence)) return true;
      sequence[place] = sequence[place + gap] = 0;
    }
    return false;
  }
};
