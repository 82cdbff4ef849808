// No recursion and no undo: a stack holds whole partial sequences. Smaller numbers are pushed
// first, so the largest candidate is always on top.
// Time: O(n^2 * n!) at most. Space: O(n^3).
// Verdict: AC
class Solution {
 public:
  vector<int> constructDistancedSequence(int n) {
    vector<State> pending{{vector<int>(2 * n - 1), 0, 0}};
    while (!pending.empty()) {
      const State state = std::move(pending.back());
      pending.pop_back();
      const int place = countr_one(state.taken_places);
      if (place == 2 * n - 1) return state.sequence;

      for (int number = 1; number <= n; ++number) {
        const int gap = number == 1 ? 0 : number;
        if (place + gap >= 2 * n - 1) break;
        const uint64_t places = (1ULL | 1ULL << gap) << place;
        if ((state.taken_places & places) != 0 || (state.numbers >> number & 1) != 0) continue;
        pending.push_back(
            {state.sequence, state.taken_places | places, state.numbers | 1U << number});
        pending.back().sequence[place] = pending.back().sequence[place + gap] = number;
      }
    }
    return {};
  }

 private:
  struct State {
    vector<int> sequence;
    uint64_t taken_places;
    unsigned numbers;
  };
};
