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
    // Different subsequences whose values read alike without separators.
    cases.hidden("keys-collide", std::vector{1, 1, 1, 2, 11, 12, 12, 21, 23});
    cases.hidden("keys-collide", std::vector{-11, -1, -1, 0, 1, 1, 2, 3, 12, 23, 34});
    // Two pairs with one hash, for each base that leaves too little room.
    for (const int base : {10, 31, 37, 100, 101, 128, 131}) {
      cases.hidden("hashes-collide", std::vector{-70, -69, -50, base - 50});
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = random.between(1, std::min(size + 1, 15));
    const int reach = size > 6 && random.one_in(3) ? 100 : std::min((size + 1) / 2, 5);
    return random.values(length, -reach, reach);
  }

  static double plain_steps(const std::vector<int>& nums) { return 4 * std::pow(2, nums.size()); }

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
