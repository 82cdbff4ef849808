#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "sdk/hard_cases.hpp"
#include "sdk/random.hpp"

// For problems that share values out among groups.
namespace judge::sdk {

/// Cuts each of `groups` equal lengths into pieces, so the pieces are sure to fit together again.
inline std::vector<int> pieces(Random& random, int count, int groups, int length) {
  std::vector<int> result(groups, length);
  while (std::ssize(result) < count) {
    int& piece = result[random.between(0, static_cast<int>(result.size()) - 1)];
    if (piece == 1) continue;
    const int cut = random.between(1, piece - 1);
    piece -= cut;
    result.push_back(cut);
  }
  random.shuffle(result);
  return result;
}

/// Like `pieces`, but all are near `typical`, so that a wrong choice shows only late.
inline std::vector<int> similar_pieces(Random& random, int count, int groups, int typical) {
  std::vector<int> result;
  const int length = typical * count / groups;
  for (int group = 0; group < groups; ++group) {
    int left = length;
    for (int parts = (count + group) / groups; parts > 0; --parts) {
      const int piece = (left / parts) + (parts > 1 ? random.between(-typical, typical) / 6 : 0);
      result.push_back(piece);
      left -= piece;
    }
  }
  random.shuffle(result);
  return result;
}

/// Moves one unit between two values. The total stays, but the fit is usually lost.
inline std::vector<int> nudged(std::vector<int> values) {
  int& largest = *std::ranges::max_element(values);
  if (largest == 1) return values;
  --largest;
  ++*std::ranges::min_element(values);
  return values;
}

/// The steps, up to `most`, of putting each value in turn into each group that has room for it,
/// until all the groups are equal.
inline long long steps_to_pack(const std::vector<int>& values, int groups, long long most) {
  const long long total = std::accumulate(values.begin(), values.end(), 0LL);
  if (total % groups != 0) return 0;
  std::vector<long long> room(groups, total / groups);
  Steps steps(most);
  const auto ends = [&](const auto& self, std::size_t index) {
    if (index == values.size()) return true;
    for (long long& left : room) {
      if (!steps.take()) return true;
      if (left < values[index]) continue;
      left -= values[index];
      if (self(self, index + 1)) return true;
      left += values[index];
    }
    return false;
  };
  ends(ends, 0);
  return steps.count();
}

struct PackingSteps {
  long long fewest;
  long long most;
};

/// Over the natural orders: as given, rising and falling. The count stops once one passes `most`.
inline PackingSteps steps_in_natural_orders(std::vector<int> values, int groups, long long most) {
  const long long given = steps_to_pack(values, groups, most);
  PackingSteps steps{given, given};
  std::ranges::sort(values);
  for (int turn = 0; turn < 2 && steps.most <= most; ++turn) {
    const long long count = steps_to_pack(values, groups, most);
    steps = {std::min(steps.fewest, count), std::max(steps.most, count)};
    std::ranges::reverse(values);
  }
  return steps;
}

/// The best of some values that can be packed, but only late in each natural order, and in no more
/// than `most` steps in any.
inline std::vector<int> packed_late(Random& random, int count, int groups, int typical,
                                    long long most) {
  const auto draw = [&](const auto&... /*best*/) {
    return similar_pieces(random, count, groups, typical);
  };
  return hardest(draw(), 12, draw, [&](const std::vector<int>& values) {
    const PackingSteps steps = steps_in_natural_orders(values, groups, most);
    return steps.most > most ? -1 : steps.fewest;
  });
}

}  // namespace judge::sdk
