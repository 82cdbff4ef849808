// No recursion: each of the 512 nine-bit masks is a set of numbers, so test them all.
// Time: O(9 * 2^9). Space: O(k) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> combinationSum3(int k, int n) {
    vector<vector<int>> combinations;
    for (unsigned mask = 0; mask < 1U << 9; ++mask) {
      if (popcount(mask) != k) continue;
      vector<int> numbers;
      for (int number = 1; number <= 9; ++number) {
        if ((mask >> (number - 1)) & 1U) numbers.push_back(number);
      }
      if (accumulate(numbers.begin(), numbers.end(), 0) == n) combinations.push_back(numbers);
    }
    return combinations;
  }
};
