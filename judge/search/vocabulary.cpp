#include "search/vocabulary.hpp"

#include <algorithm>

#include "sdk/hard_cases.hpp"
#include "sdk/reader.hpp"

namespace judge::search {
namespace {

using LetterCounts = std::array<int, 256>;

void learn(const sdk::Value& value, std::size_t depth, Domain& domain, LetterCounts& uses) {
  if (value.kind == sdk::Value::Kind::integer) domain.numbers.include(value.number);
  if (value.kind == sdk::Value::Kind::list || value.kind == sdk::Value::Kind::string)
    domain.lengths.at(depth).include(std::ssize(value.items) + std::ssize(value.text));
  for (const unsigned char letter : value.text) ++uses[letter];
  for (const sdk::Value& item : value.items) learn(item, depth + 1, domain, uses);
}

}  // namespace

Vocabulary::Vocabulary(const kit::Signature& signature, const std::vector<std::string>& inputs) {
  for (const kit::Parameter& parameter : signature.parameters) domains.push_back({parameter.type});
  LetterCounts inputs_with{};
  for (const std::string& input : inputs) {
    const sdk::Value arguments = sdk::parse(input);
    LetterCounts uses{};
    for (std::size_t at = 0; at < domains.size(); ++at)
      learn(arguments.items[at], 0, domains[at], uses);
    for (std::size_t code = 0; code < uses.size(); ++code) inputs_with[code] += uses[code] > 0;
  }
  for (std::size_t code = 0; code < inputs_with.size(); ++code) {
    if (inputs_with[code] > 0) letters += static_cast<char>(code);
  }
  std::ranges::stable_sort(letters, std::greater(),
                           [&](unsigned char letter) { return inputs_with[letter]; });
  if (letters.empty()) letters = "a";
  for (Domain& domain : domains) {
    const Range seen = domain.numbers.low > domain.numbers.high ? Range{0, 1} : domain.numbers;
    domain.numbers = {std::clamp(seen.low, -farthest_number, farthest_number),
                      std::clamp(seen.high, -farthest_number, farthest_number)};
  }
  for (const int edge : sdk::type_edges(INT_MIN, INT_MAX)) numbers.push_back(edge);
  for (long long power = 1; power <= INT_MAX; power *= 10) numbers.push_back(power);
}

}  // namespace judge::search
