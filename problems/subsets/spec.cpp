#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& nums) {
    require_length("nums", nums, 1, 10);
    require_each_between("nums", nums, -10, 10);
    require_distinct("nums", nums);
  }

  static void generate(Cases& cases, Random& random) {
    for (int length = 1; length <= 9; ++length) {
      for (int round = 0; round < (length <= 6 ? 6 : 1); ++round) {
        cases.hidden(text("length-", length), random.distinct_values(length, -10, 10));
      }
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = random.between(1, std::min(size, 10));
    const int reach = std::min(size, 10);
    return random.distinct_values(length, -reach, reach);
  }

  static double plain_steps(const std::vector<int>& nums) { return 20 * std::pow(2, nums.size()); }

  static Input growth_input(int n) {
    std::vector<int> nums(n);
    std::iota(nums.begin(), nums.end(), 1);
    return nums;
  }

  static void check(const std::vector<int>& nums, const std::vector<std::vector<int>>& subsets) {
    for (const auto& subset : subsets) {
      for (const int value : subset) {
        require(std::ranges::count(nums, value) > 0, subset, " holds ", value,
                ", which is not in nums");
        require(std::ranges::count(subset, value) == 1, subset, " holds ", value,
                " more than once");
      }
    }
  }
};
