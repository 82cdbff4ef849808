#include "sdk/spec.hpp"
#include "sdk/packing.hpp"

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
    for (const auto& [count, k] : {std::pair(14, 4), {15, 3}, {15, 4}, {16, 3}, {16, 4}, {16, 4}}) {
      cases.hidden("found-late", {packed_late(random, count, k, 1000, 6'000'000), k});
    }
    // Group sums past 15 and 16 bits.
    for (const int k : {2, 3}) {
      cases.hidden("large-groups", {similar_pieces(random, 18 - k, k, 7000), k});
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

  static double plain_steps(const std::vector<int>& nums, int k) {
    const double by_masks = 4 * std::pow(2, nums.size());
    if (by_masks > most_sweep_steps) return by_masks;
    return by_masks + static_cast<double>(steps_to_pack(nums, k, most_sweep_steps));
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
};
