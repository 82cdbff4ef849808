#include "checker.hpp"

struct Spec : Checker {
  using Strings = std::vector<std::string>;

  static void validate(const Strings& nums) {
    require_length("nums", nums, 1, 16);
    for (const std::string& bits : nums) {
      require(bits.size() == nums.size(), "each string must be as long as nums, ", nums.size(),
              ", but \"", bits, "\" has length ", bits.size());
      require_alphabet("each string of nums", bits, "01");
    }
    require_distinct("nums", nums);
  }

  static void generate(Cases& cases, Random& random) {
    // Every set of strings up to n = 3.
    for (int n = 1; n <= 3; ++n) {
      for (int members = 0; members < 1 << (1 << n); ++members) {
        std::vector<int> values;
        for (int value = 0; value < 1 << n; ++value) {
          if ((members >> value & 1) != 0) values.push_back(value);
        }
        random.shuffle(values);
        if (std::ssize(values) == n) cases.hidden(text("length-", n), in_binary(values));
      }
    }
    for (const int n : {4, 5, 7, 8, 9, 11, 12, 15, 16}) {
      const int all_ones = (1 << n) - 1;
      cases.hidden(text("smallest-", n), in_binary(random.distinct_values(n, 0, n - 1)));
      cases.hidden(text("largest-", n),
                   in_binary(random.distinct_values(n, all_ones - n + 1, all_ones)));
      cases.hidden(text("one-gap-", n), in_binary(random.distinct_values(n, 0, n)));
      cases.hidden(text("scattered-", n), in_binary(random.distinct_values(n, 0, all_ones)));

      std::vector<int> ends(n);
      for (int index = 0; index < n; ++index)
        ends[index] = index % 2 == 0 ? index / 2 : all_ones - index / 2;
      cases.hidden(text("both-ends-", n), in_binary(ends));

      std::vector<int> sparse{0};
      for (int bit = 1; bit < n; ++bit) sparse.push_back(1 << bit);
      random.shuffle(sparse);
      cases.hidden(text("single-bits-", n), in_binary(sparse));
    }
  }

  // Each with as many bits as there are values.
  static Strings in_binary(const std::vector<int>& values) {
    Strings nums;
    for (const int value : values) {
      std::string& bits = nums.emplace_back();
      for (int bit = static_cast<int>(values.size()) - 1; bit >= 0; --bit)
        bits += (value >> bit & 1) != 0 ? '1' : '0';
    }
    return nums;
  }

  static Input random_input(Random& random, int size) {
    const int n = random.between(1, std::min(size, 16));
    const int all_ones = (1 << n) - 1;
    if (random.one_in(3)) return in_binary(random.distinct_values(n, 0, all_ones));
    // Crowding one end of the range takes the candidates that a search tries first.
    const int low = random.one_in(2) ? 0 : all_ones - n;
    return in_binary(random.distinct_values(n, low, low + n));
  }

  static double plain_steps(const Strings& nums) { return 8 * std::pow(2, nums.size()); }

  static Input growth_input(int n) {
    std::vector<int> values(std::min(n, 17));
    std::iota(values.begin(), values.end(), 0);
    return in_binary(values);
  }
};
