#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int n) { require_between("n", n, 1, 8); }

  // The two ends of the range are in hidden.txt.
  static void generate(Cases& cases, Random& /*random*/) {
    for (int n = 2; n <= 7; ++n) cases.hidden(text("pairs-", n), n);
  }

  static Input random_input(Random& random, int size) {
    return random.between(1, std::min(size, 8));
  }

  static Input growth_input(int n) { return n; }

  static void check(int n, const std::vector<std::string>& strings) {
    for (const std::string& brackets : strings) {
      const std::string name = text('"', brackets, '"');
      require_alphabet(name, brackets, "()");
      require(std::ssize(brackets) == 2 * n, name, " has length ", brackets.size(), ", not ",
              2 * n);
      int open = 0;
      for (int index = 0; index < 2 * n; ++index) {
        open += brackets[index] == '(' ? 1 : -1;
        require(open >= 0, "in ", name, ", the ')' at index ", index, " has no '(' to close");
      }
      require(open == 0, name, " leaves ", open, " '(' open");
    }
  }
};
