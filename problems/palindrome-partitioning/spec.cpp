#include "sdk/spec.hpp"
#include "sdk/collisions.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::string& s) {
    require_length("s", s, 1, 16);
    require_alphabet("s", s, lowercase);
  }

  static void generate(Cases& cases, Random& random) {
    // Every string of two letters up to length 6, apart from swapping the letters.
    for (int length = 1; length <= 6; ++length) {
      for (int bits = 0; bits < 1 << (length - 1); ++bits) {
        std::string s = "a";
        for (int bit = 0; bit < length - 1; ++bit) s += (bits >> bit & 1) != 0 ? 'b' : 'a';
        cases.hidden(text("length-", length), s);
      }
    }
    for (int size = 5; size <= 16; ++size) cases.hidden("random", random_input(random, size));
    for (const int length : {15, 16}) {
      const std::string whole = palindrome(random, length, lowercase);
      cases.hidden("whole-palindrome", whole);
      // One pair differs, at each depth in turn.
      for (int index = 0; index < length / 2; ++index) {
        std::string spoiled = whole;
        spoiled[index] = whole[index] == 'z' ? 'a' : 'z';
        cases.hidden("nearly-a-palindrome", spoiled);
      }
    }
    for (const Hash& hash : usual_hashes()) {
      const auto word = hash.fits_32_bits() ? false_palindrome(hash) : std::nullopt;
      if (word) cases.hidden("hash-of-its-reverse", *word);
    }
  }

  static Input random_input(Random& random, int size) {
    const int length = std::min(size, 16);
    const std::string letters = random.word(random.between(3, 6), lowercase);
    std::string s;
    while (std::ssize(s) < length) {
      s += palindrome(random, random.between(1, length - static_cast<int>(s.size())), letters);
    }
    return s;
  }

  static double plain_steps(const std::string& s) { return 8 * std::pow(s.size(), 2); }

  static Input growth_input(int n) { return std::string(n, 'a'); }

  static void check(const std::string& s, const std::vector<std::vector<std::string>>& partitions) {
    for (const auto& pieces : partitions) {
      std::string joined;
      for (const std::string& piece : pieces) {
        require(!piece.empty(), pieces, " holds an empty piece");
        require(std::equal(piece.begin(), piece.end(), piece.rbegin()), pieces, " holds \"", piece,
                "\", which is not a palindrome");
        joined += piece;
      }
      require(joined == s, pieces, " spells \"", joined, "\" instead of \"", s, '"');
    }
  }

  static std::string palindrome(Random& random, int length, std::string_view letters) {
    std::string word = random.word(length, letters);
    std::copy_n(word.begin(), length / 2, word.rbegin());
    return word;
  }
};
