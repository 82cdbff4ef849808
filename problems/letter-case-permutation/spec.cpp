#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static std::string alphabet() { return text(lowercase, capitals, decimal_digits); }

  static void validate(const std::string& s) {
    require_length("s", s, 1, 12);
    require_alphabet("s", s, alphabet());
  }

  static void generate(Cases& cases, Random& random) {
    const std::string characters = alphabet();
    for (std::size_t start = 0; start < characters.size(); start += 4) {
      cases.hidden("every-character", characters.substr(start, 4));
    }
    for (int length = 2; length <= 12; ++length) {
      for (int round = 0; round < 2; ++round) {
        cases.hidden(text("length-", length), mixed(random, length));
      }
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = random.between(1, std::min(size, 12));
    return mixed(random, length);
  }

  // Beyond writing the answer.
  static double plain_steps(const std::string& s) { return 4 * std::pow(s.size(), 2); }

  static Input growth_input(int n) {
    std::string s;
    for (int index = 0; index < n; ++index) s += lowercase[index % lowercase.size()];
    return s;
  }

  static void check(const std::string& s, const std::vector<std::string>& spellings) {
    for (const std::string& spelling : spellings) {
      require(spelling.size() == s.size(), '"', spelling, "\" has length ", spelling.size(),
              ", not ", s.size());
      for (std::size_t index = 0; index < s.size(); ++index) {
        require(lowered(spelling[index]) == lowered(s[index]), '"', spelling,
                "\" differs from s by more than case at index ", index, ", where s has '", s[index],
                "'");
      }
    }
  }

  static int lowered(char character) {
    return 'A' <= character && character <= 'Z' ? character - 'A' + 'a' : character;
  }

  // Digits are as likely as letters of either case.
  static std::string mixed(Random& random, int length) {
    std::string s(length, ' ');
    for (char& character : s) {
      const std::string_view kind = random.pick(std::array{lowercase, capitals, decimal_digits});
      character = random.pick(kind);
    }
    return s;
  }
};
