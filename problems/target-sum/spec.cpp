#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& nums, int target) {
    require_length("nums", nums, 1, 20);
    require_each_between("nums", nums, 0, 1000);
    require_between("the sum of nums", std::accumulate(nums.begin(), nums.end(), 0), 0, 1000);
    require_between("target", target, -1000, 1000);
  }

  // Few cases are long: plain backtracking makes two million calls on each of those.
  static void generate(Cases& cases, Random& random) {
    for (int target = -8; target <= 8; ++target) {
      cases.hidden("every-target", {std::vector{1, 0, 3, 2, 1}, target});
    }
    for (int size = 2; size <= 13; ++size) {
      for (int round = 0; round < 5; ++round) cases.hidden("random", random_input(random, size));
    }
    const std::vector<int> nums = random.values(20, 0, 50);
    cases.hidden("twenty-numbers", {nums, signed_sum(random, nums)});
  }

  static Input random_input(Random& random, int size) {
    size = std::min(size, 20);
    const int count = random.between((size + 1) / 2, size);
    const int highest = size > 6 && random.one_in(3) ? 1000 / count : size + 1;
    const std::vector<int> nums = random.values(count, 0, highest);
    int target = signed_sum(random, nums);
    if (random.one_in(4)) target += random.between(-size - 1, size + 1);
    return {nums, std::clamp(target, -1000, 1000)};
  }

  static Input growth_input(int n) { return {std::vector(n, 1), n % 2}; }

  /// A target that some choice of signs reaches.
  static int signed_sum(Random& random, const std::vector<int>& nums) {
    int sum = 0;
    for (const int number : nums) sum += random.one_in(2) ? number : -number;
    return sum;
  }
};
