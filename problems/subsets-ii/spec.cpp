#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& nums) {
    require_length("nums", nums, 1, 10);
    require_each_between("nums", nums, -10, 10);
  }

  static void generate(Cases& cases, Random& random) {
    for (int length = 2; length <= 10; ++length) {
      for (int kinds = 1; kinds <= std::min(length, 5); ++kinds) {
        cases.hidden(text("length-", length), with_repeats(random, length, kinds, 10));
      }
    }
  }

  static Input random_input(Random& random, int size) {
    const int reach = std::min(size, 10);
    const int length = random.between(1, reach);
    const int kinds = random.between(1, reach);
    return with_repeats(random, length, kinds, reach);
  }

  static double plain_steps(const std::vector<int>& nums) { return 20 * std::pow(2, nums.size()); }

  // Each value twice, in descending order.
  static Input growth_input(int n) {
    std::vector<int> values(n);
    for (int index = 0; index < n; ++index) values[index] = (n - index + 1) / 2;
    return values;
  }

  static void check(const std::vector<int>& nums, const std::vector<std::vector<int>>& subsets) {
    for (const auto& subset : subsets) {
      for (const int value : subset) {
        const auto available = std::ranges::count(nums, value);
        require(available > 0, subset, " holds ", value, ", which is not in nums");
        require(std::ranges::count(subset, value) <= available, subset, " holds ", value,
                " more often than nums does");
      }
    }
  }

  static std::vector<int> with_repeats(Random& random, int length, int kinds, int reach) {
    const std::vector<int> pool = random.distinct_values(kinds, -reach, reach);
    std::vector<int> values(length);
    for (int& value : values) value = random.pick(pool);
    return values;
  }
};
