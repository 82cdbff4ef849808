#include "checker.hpp"
#include "sdk/collisions.hpp"

struct Spec : Checker {
  static constexpr long long largest = 2147483647;

  static void validate(const std::string& num) {
    require_length("num", num, 1, 200);
    require_alphabet("num", num, decimal_digits);
  }

  static void generate(Cases& cases, Random& random) {
    for (int length = 3; length <= 200; length += 1 + length / 20) {
      const std::vector<int> numbers = sequence(random, length);
      cases.hidden("splits", joined(numbers));
      cases.hidden("near-miss", spoiled(random, numbers));
    }
    // Sums that are right only modulo something, and the right ones beside them.
    for (const Wide modulus : usual_moduli) {
      cases.hidden("sum-off-by-a-modulus", "11" + decimal(modulus + 2));
      cases.hidden("sum-wraps-round", decimal(modulus - 1) + "32");
      cases.hidden("sum-past-a-modulus", decimal(modulus - 1) + "3" + decimal(modulus + 2));
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = std::min(std::min(size, 50) * random.between(1, 4) + 2, 200);
    if (random.one_in(6)) return random.word(random.between(1, length), "0112");
    const std::vector<int> numbers = sequence(random, length);
    return random.one_in(2) ? joined(numbers) : spoiled(random, numbers);
  }

  static double plain_steps(const std::string& num) { return 40 * static_cast<double>(num.size()); }

  static void check(const std::string& num, const std::vector<int>& numbers) {
    if (numbers.empty()) {
      const std::vector<int> split = any_split(num);
      require(split.empty(), "the answer is empty, but the digits can be cut into ", split);
      return;
    }
    Checker::check(num, numbers);
  }

  /// Empty if there is none.
  static std::vector<int> any_split(const std::string& num) {
    for (std::size_t first = 1; first <= 10; ++first) {
      for (std::size_t second = 1; second <= 10 && first + second < num.size(); ++second) {
        std::vector<int> numbers = continued(std::stoll(num.substr(0, first)),
                                             std::stoll(num.substr(first, second)), num.size());
        if (numbers.size() >= 3 && joined(numbers) == num) return numbers;
      }
    }
    return {};
  }

  /// The sequence from a first pair, for as long as it fits an int and `length` digits.
  static std::vector<int> continued(long long number, long long next, std::size_t length) {
    std::vector<int> numbers;
    while (number <= largest && text(number).size() <= length) {
      length -= text(number).size();
      numbers.push_back(static_cast<int>(number));
      number = std::exchange(next, number + next);
    }
    return numbers;
  }

  static std::vector<int> sequence(Random& random, int length) {
    while (true) {
      const int longest = random.between(1, std::min(length / 2, 10));
      const long long first = std::stoll(random.word(random.between(1, longest), decimal_digits));
      const long long second = std::stoll(random.word(random.between(1, longest), decimal_digits));
      std::vector<int> numbers = continued(first, second, length);
      if (numbers.size() >= 3) return numbers;
    }
  }

  /// With one number off by one, a leading zero, a digit too many or a digit too few.
  static std::string spoiled(Random& random, std::vector<int> numbers) {
    const int index = random.between(0, static_cast<int>(numbers.size()) - 1);
    std::string num = joined(numbers);
    switch (random.between(1, 4)) {
      case 1:
        numbers[index] ^= 1;
        return joined(numbers);
      case 2:
        num.insert(joined({numbers.begin(), numbers.begin() + index}).size(), "0");
        break;
      case 3:
        num += random.pick(decimal_digits);
        break;
      default:
        num.pop_back();
    }
    return num.substr(0, 200);
  }
};
