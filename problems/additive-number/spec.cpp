#include "sdk/spec.hpp"
#include "sdk/collisions.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::string& num) {
    require_length("num", num, 1, 35);
    require_alphabet("num", num, decimal_digits);
  }

  static void generate(Cases& cases, Random& random) {
    for (int length = 3; length <= 35; ++length) {
      for (int round = 0; round < 2; ++round) {
        const std::vector<std::string> numbers = sequence(random, length);
        cases.hidden("additive", joined(numbers));
        cases.hidden("near-miss", spoiled(random, numbers));
      }
    }
    // Sums that are right only modulo something, and the right ones beside them.
    for (const Wide modulus : usual_moduli) {
      cases.hidden("sum-off-by-a-modulus", "11" + decimal(modulus + 2));
      cases.hidden("sum-wraps-round", decimal(modulus - 1) + "32");
      if (modulus <= Wide{1} << 32)
        cases.hidden("sum-past-a-modulus", decimal(modulus - 1) + "3" + decimal(modulus + 2));
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = std::min(size + 2, 35);
    if (random.one_in(6)) return random.word(random.between(1, length), "0112");
    const std::vector<std::string> numbers = sequence(random, length);
    return random.one_in(2) ? joined(numbers) : spoiled(random, numbers);
  }

  static double plain_steps(const std::string& num) { return 4 * std::pow(num.size(), 2); }

  static Input growth_input(int n) { return std::string(n, '1'); }

  /// Three or more additive numbers, with at most `length` digits together.
  static std::vector<std::string> sequence(Random& random, int length) {
    while (true) {
      const int longest = random.between(1, length / 2);
      long long number = std::stoll(random.word(random.between(1, longest), decimal_digits));
      long long next = std::stoll(random.word(random.between(1, longest), decimal_digits));
      std::vector<std::string> numbers;
      while (std::ssize(joined(numbers) + text(number)) <= length) {
        numbers.push_back(text(number));
        number = std::exchange(next, number + next);
      }
      if (numbers.size() >= 3) return numbers;
    }
  }

  /// With one digit changed, a leading zero, a digit too many or a digit too few.
  static std::string spoiled(Random& random, std::vector<std::string> numbers) {
    std::string& number = numbers[random.between(0, static_cast<int>(numbers.size()) - 1)];
    switch (random.between(1, 4)) {
      case 1:
        number.back() = number.back() == '9' ? '8' : static_cast<char>(number.back() + 1);
        break;
      case 2:
        number.insert(0, "0");
        break;
      case 3:
        numbers.back() += random.pick(decimal_digits);
        break;
      default:
        numbers.back().pop_back();
    }
    return joined(numbers).substr(0, 35);
  }

  static std::string joined(const std::vector<std::string>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), std::string());
  }
};
