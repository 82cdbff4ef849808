#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& nums) {
    require_length("nums", nums, 1, 8);
    require_each_between("nums", nums, -10, 10);
  }

  static void generate(Cases& cases, Random& random) {
    // Every way to cut up to five sorted values into runs of equal ones.
    for (int length = 1; length <= 5; ++length) {
      for (int cuts = 0; cuts < 1 << (length - 1); ++cuts) {
        std::vector<int> copies{1};
        for (int gap = 0; gap + 1 < length; ++gap) {
          if ((cuts >> gap & 1) != 0) copies.push_back(0);
          ++copies.back();
        }
        cases.hidden(text("length-", length), with_copies(random, copies));
      }
    }
    // Whichever value a solution takes for a marker, some case repeats it.
    for (int value = -10; value <= 10; ++value) {
      cases.hidden("pair-apart", std::vector<int>{value, random.between(-10, 10), value});
    }
    const std::vector<std::vector<int>> longer{{2, 2, 2}, {1, 3, 2}, {2, 1, 1, 2}, {3, 4},
                                               {3, 1, 3}, {1, 5, 2}, {3, 2, 3}};
    for (const auto& copies : longer) cases.hidden("many-repeats", with_copies(random, copies));
    cases.hidden("largest-answer", random.distinct_values(8, -10, 10));
  }

  // Shuffled values, of which the i-th smallest occurs copies[i] times.
  static std::vector<int> with_copies(Random& random, const std::vector<int>& copies) {
    std::vector<int> values = random.distinct_values(static_cast<int>(copies.size()), -10, 10);
    std::sort(values.begin(), values.end());
    std::vector<int> nums;
    for (std::size_t kind = 0; kind < copies.size(); ++kind)
      nums.insert(nums.end(), copies[kind], values[kind]);
    random.shuffle(nums);
    return nums;
  }

  static Input random_input(Random& random, int size) {
    std::vector<int> nums(random.between(1, std::min(size, 8)));
    const int reach = std::min(2 * size, 10);
    const std::vector<int> pool = random.values(static_cast<int>(nums.size()), -reach, reach);
    for (int& value : nums) value = random.pick(pool);
    return nums;
  }

  static double plain_steps(const std::vector<int>& nums) {
    return 20 * std::tgamma(nums.size() + 1);
  }

  // Pairs, so that both the answer and the repeats to avoid grow.
  static Input growth_input(int n) {
    std::vector<int> nums(n);
    for (int index = 0; index < n; ++index) nums[index] = index / 2 + 1;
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
        require(used <= given, ordering, " uses ", value, " more often than nums holds it");
      }
    }
  }
};
