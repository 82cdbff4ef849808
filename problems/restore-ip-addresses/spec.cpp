#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::string& s) {
    require_length("s", s, 1, 20);
    require_alphabet("s", s, decimal_digits);
  }

  static void generate(Cases& cases, Random& random) {
    for (int length = 1; length <= 20; ++length) {
      cases.hidden(text("ones-", length), std::string(length, '1'));
      cases.hidden(text("digits-", length), random.word(length, decimal_digits));
    }
    // Twelve digits fix the dots, so the one doubtful part decides.
    for (const char* part :
         {"000", "001", "099", "100", "199", "249", "255", "256", "260", "300"}) {
      for (int place = 0; place < 4; ++place) {
        cases.hidden(text("part-", part), std::string("123204178").insert(3 * place, part));
      }
    }
    for (int size = 4; size <= 12; ++size) {
      for (int round = 0; round < 6; ++round) cases.hidden("random", random_input(random, size));
    }
  }

  static Input random_input(Random& random, int size) {
    if (size < 4 || random.one_in(3)) {
      return random.word(random.between(1, std::min(size + 3, 20)), "0012256");
    }
    std::string s;
    for (int part = 0; part < 4; ++part) {
      const int highest = random.pick(std::array{1, 9, 99, size < 7 ? 9 : 255});
      s += text(size > 8 && random.one_in(4) ? random.between(250, 257)
                                             : random.between(0, highest));
    }
    return s;
  }

  static double plain_steps(const std::string& s) { return std::pow(s.size(), 3); }

  static void check(const std::string& s, const std::vector<std::string>& addresses) {
    for (const std::string& address : addresses) {
      const std::string name = text('"', address, '"');
      std::vector<std::string> parts(1);
      for (const char letter : address) {
        if (letter == '.') {
          parts.emplace_back();
        } else {
          parts.back() += letter;
        }
      }
      require(parts.size() == 4, name, " must have 4 parts, but it has ", parts.size());
      require(parts[0] + parts[1] + parts[2] + parts[3] == s, name, " without its dots is not \"",
              s, '"');
      for (const std::string& part : parts) {
        require(!part.empty(), name, " has an empty part");
        require(part == "0" || part[0] != '0', "in ", name, ", ", part, " has a leading zero");
        require(part.size() <= 3 && std::stoi(part) <= 255, "in ", name, ", ", part,
                " is above 255");
      }
    }
  }
};
