#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& nums) {
    require_length("nums", nums, 1, 6);
    require_each_between("nums", nums, -10, 10);
    require_distinct("nums", nums);
  }

  static void generate(Cases& cases, Random& random) {
    // Whichever value a solution takes for a marker, some case holds it.
    for (int value = -10; value <= 10; ++value) {
      std::vector<int> nums = random.distinct_values(3, -10, 10);
      if (std::count(nums.begin(), nums.end(), value) == 0) nums[random.between(0, 2)] = value;
      cases.hidden("each-value", nums);
    }
    for (int length = 1; length <= 5; ++length) {
      for (int round = 0; round < 4; ++round) {
        cases.hidden(text("length-", length), random.distinct_values(length, -10, 10));
      }
    }
    cases.hidden("length-6", random.distinct_values(6, -10, 10));
  }

  static Input random_input(Random& random, int size) {
    const int length = random.between(1, std::min(size, 6));
    const int reach = std::min(2 * size, 10);
    return random.distinct_values(length, -reach, reach);
  }

  static Input growth_input(int n) {
    std::vector<int> nums(n);
    std::iota(nums.begin(), nums.end(), 1);
    return nums;
  }

  static void check(const std::vector<int>& nums, const std::vector<std::vector<int>>& orderings) {
    for (const auto& ordering : orderings) {
      require(ordering.size() == nums.size(), ordering, " has length ", ordering.size(),
              " instead of ", nums.size());
      for (const int value : ordering) {
        const auto used = std::count(ordering.begin(), ordering.end(), value);
        const auto given = std::count(nums.begin(), nums.end(), value);
        require(given > 0, ordering, " holds ", value, ", which is not in nums");
        require(used <= given, ordering, " uses ", value, " more than once");
      }
    }
  }
};
