#include "sdk/spec.hpp"
#include "sdk/collisions.hpp"
#include "sdk/hard_cases.hpp"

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
    add_colliding_keys(cases, random);
  }

  static void add_colliding_keys(Cases& cases, Random& random) {
    const Key exact = [](int index, int sum) { return text(index, ' ', sum); };
    const auto draw = [&] {
      std::vector<int> nums = random.values(13, 0, 12);
      // Without a separator, a first number of two digits reads like the index 11.
      nums[0] = random.between(10, 12);
      if (random.one_in(3)) nums[random.between(0, 3)] = random.between(10, 540);
      return std::pair(nums, signed_sum(random, nums));
    };
    for (const Key& key : careless_keys()) {
      const bool is_joined = key(1, 10) == key(11, 0);
      // A search may carry the sum so far, or what is left of the target.
      for (const bool carries_sum : {true, false}) {
        const auto fools = [&](const auto& input) {
          const auto& [nums, target] = input;
          const int start = carries_sum ? 0 : target;
          return count_ways(nums, start, target - start, key) !=
                 count_ways(nums, start, target - start, exact);
        };
        if (const auto found = first_such(is_joined ? 1000 : 20, draw, fools))
          cases.hidden("keys-collide", {found->first, found->second});
      }
    }
  }

  /// As a search finds them that remembers its states by `key`.
  static int count_ways(const std::vector<int>& nums, int start, int goal, const Key& key) {
    std::map<std::string, int> memo;
    const auto ways = [&](const auto& self, int index, int sum) -> int {
      if (index == std::ssize(nums)) return sum == goal ? 1 : 0;
      const std::string name = key(index, sum);
      if (const auto known = memo.find(name); known != memo.end()) return known->second;
      const int added = self(self, index + 1, sum + nums[index]);
      return memo[name] = added + self(self, index + 1, sum - nums[index]);
    };
    return ways(ways, 0, start);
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

  static double plain_steps(const std::vector<int>& nums, int /*target*/) {
    return 2 * std::pow(2, nums.size());
  }

  static Input growth_input(int n) { return {std::vector(n, 1), n % 2}; }

  /// A target that some choice of signs reaches.
  static int signed_sum(Random& random, const std::vector<int>& nums) {
    int sum = 0;
    for (const int number : nums) sum += random.one_in(2) ? number : -number;
    return sum;
  }
};
