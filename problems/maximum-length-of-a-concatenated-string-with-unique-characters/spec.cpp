#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const std::vector<std::string>& arr) {
    require_length("arr", arr, 1, 16);
    for (const std::string& word : arr) {
      require_length("each string of arr", word, 1, 26);
      require_alphabet("each string of arr", word, lowercase);
    }
  }

  static void generate(Cases& cases, Random& random) {
    for (int count = 2; count <= 16; ++count) {
      cases.hidden(text("few-letters-", count), words(random, count, 8, 3));
      cases.hidden(text("short-strings-", count), words(random, count, 26, 5));
      cases.hidden(text("long-strings-", count), words(random, count, 26, 10));
    }
  }

  static Input random_input(Random& random, int size) {
    const int count = random.between(1, std::min(size + 1, 16));
    const int letters = std::min(2 * size + 1, 26);
    const int longest = random.between(2, std::min(size + 1, 26));
    return words(random, count, letters, longest);
  }

  static double plain_steps(const std::vector<std::string>& arr) {
    return 8 * std::pow(2, arr.size());
  }

  // No two strings clash, so nothing can be pruned.
  static Input growth_input(int n) {
    std::vector<std::string> arr(n);
    for (int index = 0; index < n; ++index) arr[index] = lowercase[index % lowercase.size()];
    return arr;
  }

  // About one string in six repeats a letter of its own.
  static std::vector<std::string> words(Random& random, int count, int letters, int longest) {
    std::string alphabet(lowercase.substr(0, letters));
    std::vector<std::string> arr(count);
    for (std::string& word : arr) {
      random.shuffle(alphabet);
      word = alphabet.substr(0, random.between(1, longest));
      if (random.one_in(6)) word.back() = word.front();
    }
    return arr;
  }
};
