#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static constexpr std::string_view keys = "23456789";
  static constexpr std::array<std::string_view, 8> letters = {"abc", "def",  "ghi", "jkl",
                                                              "mno", "pqrs", "tuv", "wxyz"};

  static void validate(const std::string& digits) {
    require_length("digits", digits, 1, 4);
    require_alphabet("digits", digits, keys);
  }

  // Every input of one or two digits, then every key in every place of the longer ones.
  static void generate(Cases& cases, Random& random) {
    const auto add = [&](const std::string& digits) { cases.hidden("keys-" + digits, digits); };
    for (const char first : keys) {
      add({first});
      for (const char second : keys) add({first, second});
    }
    for (int length = 3; length <= 4; ++length) {
      for (int place = 0; place < length; ++place) {
        for (const char key : keys) {
          std::string digits = random.word(length, keys);
          digits[place] = key;
          add(digits);
        }
      }
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = random.between(1, std::min(size, 4));
    const std::string_view alphabet = random.one_in(3) ? "279" : keys;
    return random.word(length, alphabet);
  }

  static Input growth_input(int n) { return std::string(n, '7'); }

  static void check(const std::string& digits, const std::vector<std::string>& words) {
    for (const std::string& word : words) {
      require(word.size() == digits.size(), '"', word, "\" has length ", word.size(), ", not ",
              digits.size());
      for (std::size_t place = 0; place < word.size(); ++place) {
        const std::string_view allowed = letters[digits[place] - '2'];
        require(allowed.find(word[place]) != std::string_view::npos, '"', word, "\" has '",
                word[place], "' at index ", place, ", but the key ", digits[place], " carries ",
                allowed);
      }
    }
  }
};
