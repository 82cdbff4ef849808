#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static constexpr int too_many = 150;

  static void validate(const std::vector<int>& candidates, int target) {
    require_length("candidates", candidates, 1, 30);
    require_each_between("candidates", candidates, 2, 40);
    require_distinct("candidates", candidates);
    require_between("target", target, 1, 40);
    const int count = count_combinations(candidates, target);
    require(count < too_many, "there must be fewer than ", too_many,
            " combinations, but there are ", count);
  }

  static void generate(Cases& cases, Random& random) {
    for (int target = 1; target <= 16; ++target) {
      cases.hidden("small-targets", {std::vector{7, 2, 5, 3}, target});
    }
    for (int size = 2; size <= 20; ++size) {
      for (int round = 0; round < 3; ++round) cases.hidden("random", random_input(random, size));
    }
    for (int round = 0; round < 6; ++round) {
      const std::vector<int> candidates = random.distinct_values(30, 2, 40);
      cases.hidden("thirty-candidates", {candidates, largest_target(candidates, 40)});
    }
  }

  static Input random_input(Random& random, int size) {
    size = std::min(size, 30);
    const int count = random.between((size + 3) / 4, size);
    const std::vector<int> candidates =
        random.distinct_values(count, 2, std::min(2 * size + 2, 40));
    const int highest = std::min(3 * size + 1, 40);
    const int target = random.between(random.one_in(4) ? 1 : highest / 2, highest);
    return {candidates, largest_target(candidates, target)};
  }

  static double plain_steps(const std::vector<int>& candidates, int target) {
    double partial_sums = 0;
    for (int sum = 0; sum <= target; ++sum) partial_sums += count_combinations(candidates, sum);
    return 2 * partial_sums * static_cast<double>(candidates.size());
  }

  static Input growth_input(int n) {
    std::vector<int> candidates(n);
    std::iota(candidates.begin(), candidates.end(), 2);
    return {candidates, n + 1};
  }

  static void check(const std::vector<int>& candidates, int target,
                    const std::vector<std::vector<int>>& combinations) {
    for (const auto& numbers : combinations) {
      long long sum = 0;
      for (const int number : numbers) {
        require(std::ranges::count(candidates, number) > 0, numbers, " holds ", number,
                ", which is not a candidate");
        sum += number;
      }
      require(sum == target, numbers, " sums to ", sum, ", not ", target);
    }
  }

  static int count_combinations(const std::vector<int>& candidates, int target) {
    std::vector<int> ways(target + 1);
    ways[0] = 1;
    for (const int number : candidates) {
      for (int sum = number; sum <= target; ++sum) ways[sum] += ways[sum - number];
    }
    return ways[target];
  }

  /// The largest target up to `limit` that has few enough combinations.
  static int largest_target(const std::vector<int>& candidates, int limit) {
    while (count_combinations(candidates, limit) >= too_many) --limit;
    return limit;
  }
};
