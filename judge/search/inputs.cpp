#include "search/inputs.hpp"

#include "base/hash.hpp"
#include "sdk/reader.hpp"

namespace judge::search {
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

}  // namespace

void InputSource::exclude(const std::string& input) {
  seen_.insert(fingerprint({input}));
}

bool InputSource::admit(const std::string& input) {
  return seen_.insert(fingerprint({input})).second && !examiner_.spec().violation(input);
}

std::optional<std::string> InputSource::first_admitted(
    const std::function<std::string()>& propose) {
  constexpr int misses_that_exhaust = 40;
  for (int misses = 0; misses < misses_that_exhaust; ++misses) {
    if (std::string input = propose(); !input.empty() && admit(input)) return input;
  }
  return std::nullopt;
}

std::optional<std::string> InputSource::draw(int size) {
  return first_admitted(
      [&] { return examiner_.spec().random_input(random_.between(0, INT32_MAX), size); });
}

std::optional<std::string> InputSource::vary(std::span<const std::string> parents) {
  const std::vector<kit::Parameter>& parameters = examiner_.problem().signature.parameters;
  return first_admitted([&]() -> std::string {
    sdk::Value arguments = sdk::parse(random_.pick(parents));
    for (int edits = random_.between(1, 3); edits > 0; --edits) Editor(arguments, random_).edit();
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      if (kit::conform(arguments.items[index], parameters[index].type, "")) return "";
    }
    return to_text(arguments);
  });
}

}  // namespace judge::search
