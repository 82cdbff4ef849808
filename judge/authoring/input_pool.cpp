#include "authoring/input_pool.hpp"

#include <algorithm>
#include <unordered_set>

#include "sdk/random.hpp"
#include "sdk/reader.hpp"

namespace judge::authoring {
namespace {

/// Makes one small change at a random place in a list of arguments.
class Editor {
 public:
  Editor(sdk::Value& arguments, sdk::Random& random) : random_(random) {
    for (sdk::Value& argument : arguments.items) {
      // Each argument is as likely to change as another, whatever its size.
      places_.emplace_back();
      collect(argument);
    }
  }

  void edit() {
    sdk::Value& value = *random_.pick(random_.pick(places_));
    if (value.kind == sdk::Value::Kind::integer) {
      const long long old = value.number;
      const std::vector<long long> choices{old + 1,
                                           old - 1,
                                           -old,
                                           0,
                                           1,
                                           old / 2,
                                           old + random_.between(-9, 9),
                                           random_.pick(numbers_),
                                           random_.pick(numbers_)};
      value.number = random_.pick(choices);
    } else if (value.kind == sdk::Value::Kind::boolean) {
      value.number ^= 1;
    } else if (value.text.size() > 1 && random_.one_in(2)) {
      rearrange(value.text);
    } else if (!value.text.empty()) {
      char& letter = value.text[index_in(value.text)];
      letter = random_.one_in(2) ? random_.pick(letters_)
                                 : static_cast<char>(letter + (random_.one_in(2) ? 1 : -1));
    } else if (!value.items.empty()) {
      rearrange(value.items);
    }
  }

 private:
  void collect(sdk::Value& value) {
    constexpr long long safe_to_change = 1LL << 62;
    if (value.number < safe_to_change && value.number > -safe_to_change) {
      places_.back().push_back(&value);
    } else {
      places_.back().push_back(&unchanging_);
    }
    if (value.kind == sdk::Value::Kind::integer) numbers_.push_back(value.number);
    letters_ += value.text;
    for (sdk::Value& item : value.items) collect(item);
  }

  template <class Items>
  int index_in(const Items& items) {
    return random_.between(0, static_cast<int>(items.size()) - 1);
  }

  /// Swaps, repeats or removes an item.
  template <class Items>
  void rearrange(Items& items) {
    const int one = index_in(items);
    const int other = index_in(items);
    const int step = random_.between(0, 2);
    if (step == 0) std::swap(items[one], items[other]);
    if (step == 1) items.insert(items.begin() + other, typename Items::value_type(items[one]));
    if (step == 2) items.erase(items.begin() + one);
  }

  sdk::Random& random_;
  std::vector<std::vector<sdk::Value*>> places_;
  std::vector<long long> numbers_;
  std::string letters_;
  sdk::Value unchanging_;
};

class PoolBuilder {
 public:
  PoolBuilder(judging::Examiner& examiner, const std::vector<kit::Case>& stored, std::uint32_t seed)
      : examiner_(examiner), random_(seed) {
    for (const kit::Case& entry : stored) {
      seen_.insert(entry.input);
      if (cost_ms(entry) <= quick_ms) parents_.push_back(entry.input);
    }
  }

  std::vector<kit::Case> build(std::size_t count) {
    constexpr int largest_size = 16;
    for (int size = 1; size <= largest_size; ++size) {
      const std::size_t share = (count / 2 - pool_.size()) / (largest_size - size + 1);
      const bool too_costly = !fill(std::max<std::size_t>(share, 1), [&] {
        return examiner_.spec().random_input(random_.between(0, INT32_MAX), size);
      });
      if (too_costly || pool_.size() >= count / 2) break;
    }
    const std::size_t stored_parents = parents_.size();
    for (const kit::Case& entry : pool_) parents_.push_back(entry.input);
    if (!parents_.empty()) fill(count - pool_.size(), [&] { return variant(stored_parents); });
    random_.shuffle(pool_);
    return std::move(pool_);
  }

 private:
  static constexpr double quick_ms = 0.5;

  /// The reference's time, and about what it takes to pass the input and the answer around.
  double cost_ms(const kit::Case& entry) {
    return examiner_.reference_ms(entry.input) +
           (static_cast<double>(entry.input.size() + entry.answer.value().bytes) / 20'000);
  }

  std::string variant(std::size_t stored_parents) {
    const std::size_t choices =
        stored_parents > 0 && random_.one_in(2) ? stored_parents : parents_.size();
    sdk::Value arguments = sdk::parse(parents_[random_.between(0, static_cast<int>(choices) - 1)]);
    for (int edits = random_.between(1, 3); edits > 0; --edits) Editor(arguments, random_).edit();
    const std::vector<kit::Parameter>& parameters = examiner_.problem().signature.parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      if (kit::conform(arguments.items[index], parameters[index].type, "")) return "";
    }
    return to_text(arguments);
  }

  /// Adds up to `wanted` inputs. Returns false if it gave up because they cost too much.
  template <class Draw>
  bool fill(std::size_t wanted, Draw draw) {
    constexpr int misses_that_exhaust = 60;
    const std::size_t goal = pool_.size() + wanted;
    double budget_ms = 20 + (static_cast<double>(wanted) * quick_ms);
    for (int misses = 0; pool_.size() < goal && misses < misses_that_exhaust; ++misses) {
      std::string input = draw();
      if (input.empty() || !seen_.insert(input).second || examiner_.spec().violation(input))
        continue;
      kit::Case entry = examiner_.make_case("found", std::move(input), kit::Group::hidden);
      const double cost = cost_ms(entry);
      budget_ms -= cost;
      if (budget_ms < 0) return false;
      if (cost > quick_ms) continue;
      pool_.push_back(std::move(entry));
      misses = 0;
    }
    return true;
  }

  judging::Examiner& examiner_;
  sdk::Random random_;
  std::unordered_set<std::string> seen_;
  std::vector<std::string> parents_;
  std::vector<kit::Case> pool_;
};

}  // namespace

std::vector<kit::Case> input_pool(judging::Examiner& examiner, const std::vector<kit::Case>& stored,
                                  std::size_t count, std::uint32_t seed) {
  return PoolBuilder(examiner, stored, seed).build(count);
}

}  // namespace judge::authoring
