#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::string& s) {
    require_length("s", s, 1, 25);
    require_alphabet("s", s, text(lowercase, "()"));
    require_between("the number of parentheses", s.size() - letters_of(s).size(), 0, 20);
  }

  // Few cases are long: trying every choice of removals takes a million steps on each of those.
  static void generate(Cases& cases, Random& random) {
    // Every string of parentheses up to length 6.
    for (int length = 1; length <= 6; ++length) {
      for (int bits = 0; bits < 1 << length; ++bits) {
        std::string s;
        for (int bit = 0; bit < length; ++bit) s += (bits >> bit & 1) != 0 ? ')' : '(';
        cases.hidden(text("length-", length), s);
      }
    }
    for (int size = 2; size <= 13; ++size) {
      for (int round = 0; round < 5; ++round) cases.hidden("random", random_input(random, size));
    }
    cases.hidden("longest", with_letters(random, random.word(20, "()"), 5));
  }

  static Input random_input(Random& random, int size) {
    const int count = size > 20 ? random.between(8, 20) : size;
    const std::string parentheses =
        random.word(count, random.pick(std::array{"()", "()", "(()", "())"}));
    return with_letters(random, parentheses, random.between(0, std::min(size, 5)));
  }

  static double plain_steps(const std::string& s) {
    return 20 * std::pow(2, s.size() - letters_of(s).size());
  }

  // "())" again and again: half of the closing parentheses must go, in many ways.
  static Input growth_input(int n) {
    std::string s(n, ')');
    for (int index = 0; index < n; index += 3) s[index] = '(';
    return s;
  }

  static void check(const std::string& s, const std::vector<std::string>& results) {
    require(!results.empty(), "the list is empty, but some string always remains, if only \"\"");
    const int fewest = unmatched(s);
    for (const std::string& result : results) {
      const std::string name = text('"', result, '"');
      std::size_t matched = 0;
      for (const char symbol : s) {
        if (matched < result.size() && result[matched] == symbol) ++matched;
      }
      require(matched == result.size(), name, " cannot be made by removing characters from s");
      require(letters_of(result) == letters_of(s), name, " has lost a letter");
      require(unmatched(result) == 0, name, " is not balanced");
      require(std::ssize(s) - std::ssize(result) == fewest, name, " removes ",
              s.size() - result.size(), " of the parentheses, but removing ", fewest, " is enough");
    }
  }

  static int unmatched(const std::string& s) {
    std::string waiting;
    for (const char symbol : s) {
      if (symbol == ')' && waiting.ends_with('(')) {
        waiting.pop_back();
      } else if (symbol == '(' || symbol == ')') {
        waiting += symbol;
      }
    }
    return static_cast<int>(waiting.size());
  }

  static std::string letters_of(std::string s) {
    std::erase_if(s, [](char symbol) { return symbol == '(' || symbol == ')'; });
    return s;
  }

  static std::string with_letters(Random& random, std::string s, int count) {
    for (const char letter : random.word(count, random.one_in(2) ? "az" : lowercase)) {
      s.insert(s.begin() + random.between(0, static_cast<int>(s.size())), letter);
    }
    return s;
  }
};
