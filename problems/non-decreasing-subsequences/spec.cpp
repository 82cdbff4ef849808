#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& nums) {
    require_length("nums", nums, 1, 15);
    require_each_between("nums", nums, -100, 100);
  }

  static void generate(Cases& cases, Random& random) {
    for (int length = 2; length <= 15; ++length) {
      cases.hidden(text("many-repeats-", length), random.values(length, -1, 1));
      cases.hidden(text("some-repeats-", length), random.values(length, -3, 4));
      cases.hidden(text("wide-range-", length), random.values(length, -100, 100));
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = random.between(1, std::min(size + 1, 15));
    const int reach = size > 6 && random.one_in(3) ? 100 : std::min((size + 1) / 2, 5);
    return random.values(length, -reach, reach);
  }

  static Input growth_input(int n) {
    std::vector<int> nums(n);
    std::iota(nums.begin(), nums.end(), 1);
    return nums;
  }

  static void check(const std::vector<int>& nums, const std::vector<std::vector<int>>& lists) {
    for (const auto& list : lists) {
      require(list.size() >= 2, list, " has fewer than two values");
      require(std::ranges::is_sorted(list), list, " is not in non-decreasing order");
      std::size_t matched = 0;
      for (const int value : nums) {
        if (matched < list.size() && list[matched] == value) ++matched;
      }
      require(matched == list.size(), list, " is not a subsequence of nums");
    }
  }
};
