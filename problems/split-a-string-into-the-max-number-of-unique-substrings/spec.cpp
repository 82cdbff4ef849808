#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::string& s) {
    require_length("s", s, 1, 16);
    require_alphabet("s", s, lowercase);
  }

  // Few cases are long: a search without a bound tries up to 32768 ways on each of those.
  static void generate(Cases& cases, Random& random) {
    // Every string of two letters up to length 7, apart from swapping the letters.
    for (int length = 1; length <= 7; ++length) {
      for (int bits = 0; bits < 1 << (length - 1); ++bits) {
        std::string s = "a";
        for (int bit = 0; bit < length - 1; ++bit) s += (bits >> bit & 1) != 0 ? 'b' : 'a';
        cases.hidden(text("length-", length), s);
      }
    }
    for (int size = 5; size <= 16; ++size) {
      for (int round = 0; round < (size <= 11 ? 6 : 1); ++round) {
        cases.hidden("random", random_input(random, size));
      }
    }
  }

  static Input random_input(Random& random, int size) {
    const int longest = std::min(size, 16);
    const int length = size > 16 ? random.between(8, longest) : longest;
    const std::string letters = random.word(random.between(2, 8), lowercase);
    return random.word(length, letters);
  }

  static double plain_steps(const std::string& s) { return 15 * std::pow(2, s.size()); }

  static Input growth_input(int n) {
    std::string s(n, ' ');
    for (int index = 0; index < n; ++index) s[index] = "abc"[index % 3];
    return s;
  }
};
