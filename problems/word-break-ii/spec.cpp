#include "sdk/spec.hpp"
#include "sdk/collisions.hpp"

using namespace judge::sdk;

struct Spec {
  using Words = std::vector<std::string>;

  static constexpr long long most_characters = 100000;

  static void validate(const std::string& s, const Words& words) {
    require_length("s", s, 1, 20);
    require_alphabet("s", s, lowercase);
    require_length("wordDict", words, 1, 1000);
    for (const std::string& word : words) {
      require_length("each word", word, 1, 10);
      require_alphabet("each word", word, lowercase);
    }
    require_distinct("wordDict", words);
    const long long characters = answer_length(s, words);
    require(characters <= most_characters, "the sentences may hold at most ", most_characters,
            " characters together, but they would hold ", characters);
  }

  static void generate(Cases& cases, Random& random) {
    for (int size = 2; size <= 20; ++size) {
      for (int round = 0; round < 5; ++round) cases.hidden("random", random_input(random, size));
    }
    cases.hidden("dead-ends", growth_input(13));
    cases.hidden("many-sentences", {std::string(13, 'a'), runs()});
    const std::string s = random.word(20, "wxyz");
    cases.hidden("most-words-to-choose-from",
                 {s, padded(random, {s.substr(0, 10), s.substr(10)}, 3, "wxyz")});
    // A word that is not in s has the hash of one that is, from the left or from the right.
    for (const Hash& hash : usual_hashes()) {
      const auto twins = colliding_words(hash, 10);
      if (!twins) continue;
      const auto& [shown, absent] = *twins;
      const std::string reversed(shown.rbegin(), shown.rend());
      const std::set<std::string> words{shown, reversed, absent, {absent.rbegin(), absent.rend()}};
      cases.hidden("hashes-collide", {shown + reversed, Words(words.begin(), words.end())});
    }
    // Thousands of ways to cut the a's, and each of them fails at the b, at either end.
    cases.hidden("dead-ends", {std::string(15, 'a') + 'b', runs()});
    cases.hidden("dead-ends", {'b' + std::string(15, 'a'), runs()});
  }

  static Input random_input(Random& random, int size) {
    const int length = std::min(size, 20);
    const std::string letters = random.word(random.between(2, 5), lowercase);
    while (true) {
      std::string s = random.word(length, letters);
      // The words of up to three cuttings of s, which may also combine in other ways.
      std::set<std::string> pieces;
      for (int cuttings = random.between(1, 3); cuttings > 0; --cuttings) {
        const int longest = random.between(2, 10);
        for (int start = 0; start < length;) {
          const int taken = random.between(1, longest);
          pieces.insert(s.substr(start, taken));
          start += taken;
        }
      }
      if (random.one_in(2)) {
        const int index = random.between(0, length - 1);
        s[index] = random.pick(lowercase);
      }
      Words words(pieces.begin(), pieces.end());
      random.shuffle(words);
      if (answer_length(s, words) <= 1000) return {s, words};
    }
  }

  // Every word is tried after every way to cut the start of s.
  static double plain_steps(const std::string& s, const Words& words) {
    std::vector<double> cuttings(s.size() + 1);
    cuttings[0] = 1;
    for (std::size_t start = 0; start < s.size(); ++start) {
      for (const std::string& word : words) {
        if (s.compare(start, word.size(), word) == 0)
          cuttings[start + word.size()] += cuttings[start];
      }
    }
    return 8 * std::accumulate(cuttings.begin(), cuttings.end(), 0.0) *
           static_cast<double>(words.size());
  }

  static Input growth_input(int n) { return {std::string(n - 1, 'a') + 'b', runs()}; }

  static void check(const std::string& s, const Words& words, const Words& sentences) {
    const std::set<std::string> known(words.begin(), words.end());
    for (const std::string& sentence : sentences) {
      std::string joined;
      for (std::size_t start = 0; start <= sentence.size();) {
        const std::string word = sentence.substr(start, sentence.find(' ', start) - start);
        require(!word.empty(), '"', sentence,
                "\" must be words with one space between them, and none at either end");
        require(known.contains(word), '"', sentence, "\" holds \"", word,
                "\", which is not in wordDict");
        joined += word;
        start += word.size() + 1;
      }
      require(joined == s, '"', sentence, "\" without its spaces is not \"", s, '"');
    }
  }

  /// The characters of all the sentences together, counted without listing them.
  static long long answer_length(const std::string& s, const Words& words) {
    std::vector<long long> sentences(s.size() + 1);
    std::vector<long long> characters(s.size() + 1);
    sentences[0] = 1;
    for (std::size_t start = 0; start < s.size(); ++start) {
      for (const std::string& word : words) {
        if (s.compare(start, word.size(), word) != 0) continue;
        const long long added = std::ssize(word) + (start > 0 ? 1 : 0);
        sentences[start + word.size()] += sentences[start];
        characters[start + word.size()] += characters[start] + sentences[start] * added;
      }
    }
    return characters.back();
  }

  /// "a", "aa", and so on up to the longest word allowed.
  static Words runs() {
    Words words;
    for (int length = 1; length <= 10; ++length) words.emplace_back(length, 'a');
    return words;
  }

  /// `words` among random others, as many as are allowed.
  static Words padded(Random& random, Words words, int shortest, std::string_view letters) {
    std::set<std::string> all(words.begin(), words.end());
    while (all.size() < 1000) all.insert(random.word(random.between(shortest, 10), letters));
    words.assign(all.begin(), all.end());
    random.shuffle(words);
    return words;
  }
};
