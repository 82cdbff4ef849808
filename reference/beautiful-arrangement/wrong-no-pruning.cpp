// Mistake: only whole orderings are tested, and there are n! of them.
// Verdict: TLE
class Solution {
 public:
  int countArrangement(int n) {
    vector<int> numbers(n);
    iota(numbers.begin(), numbers.end(), 1);
    int arrangements = 0;
    do {
      bool fits = true;
      for (int position = 1; position <= n && fits; ++position) {
        const int number = numbers[position - 1];
        fits = number % position == 0 || position % number == 0;
      }
      if (fits) ++arrangements;
    } while (next_permutation(numbers.begin(), numbers.end()));
    return arrangements;
  }
};
