#pragma once

#include <optional>
#include <utility>
#include <vector>

// Ways to find the inputs on which a shortcut fails.
namespace judge::sdk {

/// Counts the steps of a search, and ends it once the count is too high to matter.
class Steps {
 public:
  explicit Steps(long long most) : most_(most) {}

  /// False once they are used up.
  bool take() { return ++count_ <= most_; }
  long long count() const { return count_; }

 private:
  long long most_;
  long long count_ = 0;
};

/// The first of up to `tries` results of `draw()` that passes `test`.
template <class Draw, class Test>
auto first_such(int tries, Draw draw, Test test) -> std::optional<decltype(draw())> {
  for (; tries > 0; --tries) {
    if (auto drawn = draw(); test(drawn)) return drawn;
  }
  return std::nullopt;
}

/// Applies `change` to the best so far `rounds` times, and keeps what scores no lower.
template <class Instance, class Change, class Score>
Instance hardest(Instance best, int rounds, Change change, Score score) {
  for (auto best_score = score(best); rounds > 0; --rounds) {
    Instance changed = change(best);
    if (const auto changed_score = score(changed); changed_score >= best_score) {
      best = std::move(changed);
      best_score = changed_score;
    }
  }
  return best;
}

/// Within a range, the numbers on both sides of where a narrow field, a narrow type or a float
/// stops counting.
inline std::vector<int> type_edges(long long low, long long high) {
  std::vector<int> edges;
  for (const int bits : {3, 4, 5, 6, 7, 8, 15, 16, 24, 31}) {
    const long long power = 1LL << bits;
    for (const long long edge : {power - 1, power, power + 1, -power, -power - 1}) {
      if (low <= edge && edge <= high) edges.push_back(static_cast<int>(edge));
    }
  }
  return edges;
}

}  // namespace judge::sdk
