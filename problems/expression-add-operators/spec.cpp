#include "sdk/spec.hpp"
#include "sdk/collisions.hpp"

using namespace judge::sdk;

struct Spec {
  static constexpr long long lowest = -2147483648;
  static constexpr long long highest = 2147483647;

  static void validate(const std::string& num, int target) {
    require_length("num", num, 1, 10);
    require_alphabet("num", num, decimal_digits);
    require_between("target", target, lowest, highest);
  }

  // Few cases are long: ten digits make up to 262144 expressions.
  static void generate(Cases& cases, Random& random) {
    for (int target = -7; target <= 7; ++target) {
      cases.hidden("every-target", {std::string("2031"), target});
    }
    for (int length = 2; length <= 8; ++length) {
      for (int round = 0; round < (length <= 6 ? 12 : 2); ++round) {
        cases.hidden(text("length-", length), of_length(random, length));
      }
    }
    // Operands and a product that equal the target only modulo something.
    for (const Wide modulus : usual_moduli) {
      if (modulus == 1'000'000'007 || modulus == Wide{1} << 32)
        cases.hidden("off-by-a-modulus", {decimal(modulus + 7), 7});
    }
    cases.hidden("product-wraps-32-bits", {std::string("6553665537"), 65536});
    cases.hidden("operand-wraps-to-lowest", {std::string("2147483648"), lowest});
  }

  static Input random_input(Random& random, int size) {
    return of_length(random, size <= 10 ? size : random.between(3, random.one_in(8) ? 10 : 7));
  }

  static double plain_steps(const std::string& num, int /*target*/) {
    return 8 * std::pow(4, num.size());
  }

  static Input growth_input(int n) {
    std::string num(n, ' ');
    for (int index = 0; index < n; ++index) num[index] = static_cast<char>('1' + index % 9);
    return {num, 100};
  }

  static void check(const std::string& num, int target,
                    const std::vector<std::string>& expressions) {
    for (const std::string& expression : expressions) {
      std::string digits = expression;
      std::erase_if(digits,
                    [](char symbol) { return symbol == '+' || symbol == '-' || symbol == '*'; });
      require(digits == num, '"', expression, "\" without its operators is not \"", num, '"');
      const long long value = value_of(expression);
      require(value == target, '"', expression, "\" equals ", value, " instead of ", target);
    }
  }

  /// Takes operators and at most ten digits, and requires them to form an expression.
  static long long value_of(const std::string& expression) {
    long long sum = 0;
    long long term = 1;
    for (std::size_t start = 0; start <= expression.size();) {
      const std::string operand =
          expression.substr(start, expression.find_first_of("+-*", start) - start);
      require(!operand.empty(), "in \"", expression,
              "\", an operator does not stand between digits");
      require(operand == "0" || operand[0] != '0', "in \"", expression, "\", ", operand,
              " has a leading zero");
      term *= std::stoll(operand);
      const char next = expression[start + operand.size()];
      if (next != '*') sum += std::exchange(term, next == '-' ? -1 : 1);
      start += operand.size() + 1;
    }
    return sum;
  }

  /// The target is the value of a random expression, or misses it narrowly.
  static Input of_length(Random& random, int length) {
    const std::string num = random.word(length, random.one_in(3) ? "00123" : decimal_digits);
    std::string expression;
    bool lone_zero = false;
    for (const char digit : num) {
      const bool cut = !expression.empty() && (lone_zero || !random.one_in(3));
      lone_zero = digit == '0' && (cut || expression.empty());
      if (cut) expression += random.pick(std::string_view("+-*"));
      expression += digit;
    }
    long long target = value_of(expression);
    if (random.one_in(3)) target += random.one_in(2) ? 1 : -1;
    return {num, static_cast<int>(std::clamp(target, lowest, highest))};
  }
};
