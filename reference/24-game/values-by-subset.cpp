// Dynamic programming: lists the values that each set of cards can make, from the ways to split it
// at the last operator. Time and space: O(1), a few thousand values.
// Verdict: AC
class Solution {
 public:
  bool judgePoint24(vector<int>& cards) {
    array<vector<double>, 16> values;
    for (int card = 0; card < 4; ++card) values[1 << card].push_back(cards[card]);
    for (int hand = 1; hand < 16; ++hand) {
      for (int part = (hand - 1) & hand; part > 0; part = (part - 1) & hand) {
        for (const double a : values[part]) {
          for (const double b : values[hand ^ part]) {
            values[hand].insert(values[hand].end(), {a + b, a - b, a * b});
            if (abs(b) > 1e-9) values[hand].push_back(a / b);
          }
        }
      }
    }
    return ranges::any_of(values[15], [](double value) { return abs(value - 24) < 1e-6; });
  }
};
