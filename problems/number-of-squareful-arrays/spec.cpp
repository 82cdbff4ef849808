#include "sdk/spec.hpp"

#include <cmath>

using namespace judge::sdk;

struct Spec {
  static constexpr int largest = 1'000'000'000;

  static void validate(const std::vector<int>& nums) {
    require_length("nums", nums, 1, 12);
    require_each_between("nums", nums, 0, largest);
  }

  static void generate(Cases& cases, Random& random) {
    for (int length = 2; length <= 12; ++length) {
      // Small values repeat often, which only short inputs can afford without skipping repeats.
      const int small = length <= 8 ? 20 : 120;
      for (const int limit : {small, small, 4 * small, largest}) {
        cases.hidden(text("chain-of-", length), chain(random, length, limit));
      }
      for (const int limit : {small, largest}) {
        std::vector<int> nums = chain(random, length, limit);
        nudge(random, nums);
        cases.hidden(text("nudged-chain-of-", length), nums);
      }
    }
  }

  // The shuffled values of a squareful list. With a limit of 3 or more, every value has a partner.
  static std::vector<int> chain(Random& random, int length, int limit) {
    std::vector<int> nums{random.between(0, limit)};
    while (std::ssize(nums) < length) {
      const int last = nums.back();
      const int lowest_root = last == 0 ? 0 : floor_root(last - 1) + 1;
      const int root = random.between(lowest_root, floor_root(last + limit));
      nums.push_back(root * root - last);
    }
    random.shuffle(nums);
    return nums;
  }

  static int floor_root(int value) { return static_cast<int>(std::sqrt(value)); }

  static void nudge(Random& random, std::vector<int>& nums) {
    int& value = nums[random.between(0, static_cast<int>(nums.size()) - 1)];
    value += value == 0 ? 1 : -1;
  }

  static Input random_input(Random& random, int size) {
    const int length = random.between(1, std::min(size + 1, 12));
    const int limit = size > 4 && random.one_in(4) ? largest : 8 * std::min(size, 12);
    std::vector<int> nums = chain(random, length, limit);
    if (random.one_in(4)) nudge(random, nums);
    return nums;
  }

  // A search that does not skip repeats tries every order of them.
  static double plain_steps(const std::vector<int>& nums) {
    double orders_of_equals = 1;
    std::map<int, int> copies;
    for (const int value : nums) orders_of_equals *= ++copies[value];
    return 4 * std::pow(2, nums.size()) * orders_of_equals;
  }

  // Any two of these values fit, so only skipping repeats prunes anything.
  static Input growth_input(int n) {
    std::vector<int> nums(n, 2);
    for (int index = 1; index < n; index += 2) nums[index] = 98;
    return nums;
  }
};
