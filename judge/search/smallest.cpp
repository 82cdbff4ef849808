#include "search/smallest.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace judge::search {
namespace {

using Texts = std::vector<std::string>;

constexpr int heaviest = 40;

/// Lists the values of one parameter by weight, as canonical text.
class Lister {
 public:
  Lister(const Domain& domain, const std::string& letters, std::size_t most)
      : domain_(domain), letters_(letters), most_(most) {
    const long long nearest = std::clamp(0LL, domain.numbers.low, domain.numbers.high);
    for (long long step = 0; step < 2LL * heaviest; ++step) {
      const long long number = nearest + (step % 2 == 1 ? (step + 1) / 2 : -step / 2);
      if (domain.numbers.holds(number)) numbers_.push_back(std::to_string(number));
    }
    if (domain.type.scalar == kit::Scalar::boolean) numbers_ = {"false", "true"};
    if (domain.type.scalar == kit::Scalar::tree) numbers_.insert(numbers_.begin() + 1, "null");
  }

  const Texts& values(int depth, int weight) {
    const auto [place, is_new] = known_.try_emplace({depth, weight, -1});
    Texts& found = place->second;
    if (!is_new) return found;
    const kit::Scalar scalar = domain_.type.scalar;
    const bool is_list = depth < domain_.type.depth + (scalar == kit::Scalar::tree ? 1 : 0);
    if (!is_list && scalar != kit::Scalar::string && scalar != kit::Scalar::character) {
      if (0 < weight && weight <= std::ssize(numbers_)) found = {numbers_[weight - 1]};
      return found;
    }
    const Range lengths = domain_.lengths.at(depth);
    for (long long length = lengths.low; length <= std::min<long long>(lengths.high, weight);
         ++length) {
      for (const std::string& items : runs(depth, weight, static_cast<int>(length), is_list)) {
        if (is_list) {
          found.push_back('[' + items + ']');
        } else {
          sdk::write(found.emplace_back(), std::string_view(items));
        }
      }
    }
    return found;
  }

 private:
  /// The insides of lists or strings.
  const Texts& runs(int depth, int weight, int length, bool is_list) {
    const auto [place, is_new] = known_.try_emplace({depth, weight, length});
    Texts& found = place->second;
    if (is_new && length == 0 && weight == 0) found = {""};
    if (!is_new || length == 0) return found;
    for (int first = 1; first <= weight - length + 1; ++first) {
      const Texts& tails = runs(depth, weight - first, length - 1, is_list);
      if (tails.empty() || (!is_list && first > std::ssize(letters_))) continue;
      const Texts letter{is_list ? "" : letters_.substr(first - 1, 1)};
      for (const std::string& head : is_list ? values(depth + 1, first) : letter) {
        for (const std::string& tail : tails) {
          if (found.size() == most_) return found;
          found.emplace_back(head).append(is_list && length > 1 ? "," : "").append(tail);
        }
      }
    }
    return found;
  }

  const Domain& domain_;
  const std::string& letters_;
  std::size_t most_;
  Texts numbers_;
  std::map<std::tuple<int, int, int>, Texts> known_;
};

void add_inputs(std::vector<Lister>& listers, std::size_t at, int weight, const std::string& start,
                std::size_t count, Texts& inputs) {
  const bool is_last = at + 1 == listers.size();
  for (int own = is_last ? weight : 0; own <= weight; ++own) {
    for (const std::string& value : listers[at].values(0, own)) {
      if (inputs.size() == count) return;
      if (is_last) {
        inputs.push_back(start + value + ']');
      } else {
        add_inputs(listers, at + 1, weight - own, start + value + ',', count, inputs);
      }
    }
  }
}

}  // namespace

Texts smallest_inputs(const Vocabulary& vocabulary, std::size_t count) {
  std::vector<Lister> listers;
  listers.reserve(vocabulary.domains.size());
  for (const Domain& domain : vocabulary.domains)
    listers.emplace_back(domain, vocabulary.letters, count);
  Texts inputs;
  for (int weight = 0; weight <= heaviest && inputs.size() < count && !listers.empty(); ++weight)
    add_inputs(listers, 0, weight, "[", count, inputs);
  return inputs;
}

}  // namespace judge::search
