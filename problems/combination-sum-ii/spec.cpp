#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<int>& candidates, int target) {
    require_length("candidates", candidates, 1, 100);
    require_each_between("candidates", candidates, 1, 50);
    require_between("target", target, 1, 30);
  }

  static void generate(Cases& cases, Random& random) {
    for (int target = 1; target <= 16; ++target) {
      cases.hidden("small-targets", {std::vector{2, 1, 5, 2, 1, 2}, target});
    }
    for (int size = 2; size <= 12; ++size) {
      for (int round = 0; round < 5; ++round) cases.hidden("random", random_input(random, size));
    }
    for (const int target : {1, 17, 30}) {
      cases.hidden("hundred-candidates", {random.values(100, 1, 50), target});
    }
    cases.hidden("hundred-ones", {std::vector(100, 1), 30});
    cases.hidden("hundred-twos-odd-target", {std::vector(100, 2), 29});
    cases.hidden("hundred-small-values", {random.values(100, 1, 3), 30});

    // Enough copies of every value for most ways to write 30 as a sum.
    std::vector<int> plenty(19, 1);
    for (int value = 2; value <= 30; ++value) plenty.insert(plenty.end(), 30 / value, value);
    random.shuffle(plenty);
    cases.hidden("thousands-of-combinations", {plenty, 30});
  }

  static Input random_input(Random& random, int size) {
    size = std::min(size, 50);
    const int count = random.between((size + 1) / 2, 2 * size);
    const int highest = random.one_in(4) ? std::min(4 * size, 50) : std::min(size + 1, 9);
    const std::vector<int> candidates = random.values(count, 1, highest);
    const int total = std::accumulate(candidates.begin(), candidates.end(), 0);
    return {candidates, random.between(1, std::min(total + 1, 30))};
  }

  // The hidden cases already need equal values skipped, as the reference does.
  static double plain_steps(const std::vector<int>& candidates, int target) {
    return 2 * target * static_cast<double>(candidates.size());
  }

  // Pairs of equal values, with a target of half their sum for as long as that is allowed.
  static Input growth_input(int n) {
    std::vector<int> candidates(n);
    for (int index = 0; index < n; ++index) candidates[index] = index / 2 % 5 + 1;
    const int total = std::accumulate(candidates.begin(), candidates.end(), 0);
    return {candidates, std::min((total + 1) / 2, 30)};
  }

  static void check(const std::vector<int>& candidates, int target,
                    const std::vector<std::vector<int>>& combinations) {
    std::map<int, int> copies;
    for (const int number : candidates) ++copies[number];
    for (const auto& numbers : combinations) {
      long long sum = 0;
      for (const int number : numbers) {
        require(copies.contains(number), numbers, " holds ", number, ", which is not a candidate");
        require(std::ranges::count(numbers, number) <= copies[number], numbers, " uses ", number,
                " too often: candidates holds only ", copies[number], " of them");
        sum += number;
      }
      require(sum == target, numbers, " sums to ", sum, ", not ", target);
    }
  }
};
