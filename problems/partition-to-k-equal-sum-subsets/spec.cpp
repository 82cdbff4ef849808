#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& nums, int k) {
    require_length("nums", nums, 1, 16);
    require_between("k", k, 1, std::ssize(nums));
    require_each_between("nums", nums, 1, 10'000);
    for (const int value : nums) {
      const auto copies = std::ranges::count(nums, value);
      require(copies <= 4, "no value may occur more than 4 times, but ", value, " occurs ", copies,
              " times");
    }
  }

  // Longer inputs are picked in hidden.txt, as random ones can stall a plain search.
  static void generate(Cases& cases, Random& random) {
    for (int count = 3; count <= 10; ++count) {
      for (int k = 2; k <= std::min(count - 1, 5); ++k) {
        const int target = random.one_in(2) ? 30 : 9'999;
        cases.hidden(text("cut-", count, "-in-", k), {draw(random, count, k, target, false), k});
        cases.hidden(text("one-unit-moved-", count, "-in-", k),
                     {draw(random, count, k, target, true), k});
      }
    }
  }

  static Input random_input(Random& random, int size) {
    const int count = random.between(std::min(size / 2 + 1, 8), std::min(size + 2, 16));
    if (random.one_in(5)) {
      return {random.distinct_values(count, 1, 2 * count), random.between(1, count)};
    }
    const int k = random.between(count < 4 ? 1 : 2, (count + 1) / 2);
    const int target = random.between(3 * count, size > 8 && random.one_in(3) ? 9'999 : 5 * count);
    const bool nudge = random.one_in(2);
    return {draw(random, count, k, target, nudge), k};
  }

  // Even values that two groups would have to share in odd halves, so every attempt fails.
  static Input growth_input(int n) {
    std::vector<int> nums(n);
    for (int index = 0; index < n; ++index) nums[index] = 2 * (index + 1);
    if (n * (n + 1) % 4 == 0) nums.back() += 2;
    return {nums, std::min(n, 2)};
  }

  // Draws again until no value occurs too often.
  static std::vector<int> draw(Random& random, int count, int k, int target, bool nudge) {
    while (true) {
      std::vector<int> nums = pieces(random, count, k, target);
      if (nudge) nums = nudged(nums);
      const auto allowed = [&](int value) { return std::ranges::count(nums, value) <= 4; };
      if (std::ranges::all_of(nums, allowed)) return nums;
    }
  }

  // Cuts each of `groups` equal lengths into pieces, so the pieces are sure to fit together again.
  static std::vector<int> pieces(Random& random, int count, int groups, int length) {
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

  // Moves one unit between two values. The total stays, but the fit is usually lost.
  static std::vector<int> nudged(std::vector<int> values) {
    int& largest = *std::ranges::max_element(values);
    if (largest == 1) return values;
    --largest;
    ++*std::ranges::min_element(values);
    return values;
  }
};
