#include <algorithm>

#include "search/variation.hpp"

namespace judge::search {
namespace {

/// Inputs stay quick to pass around. Stored cases reach the larger sizes.
constexpr long long longest_grown = 300;

/// The same `random` makes the same change to rows of one length.
template <class Items>
void rearrange(Items& items, long long longest, sdk::Random random) {
  if (items.empty()) return;
  const int size = static_cast<int>(items.size());
  const int start = index_in(items, random);
  const int count = random.one_in(2) ? 1 : random.between(1, size - start);
  const Items piece(items.begin() + start, items.begin() + start + count);
  const int way = random.between(0, 7);
  if (way <= 1) items.erase(items.begin() + start, items.begin() + start + count);
  if (way == 2) std::ranges::reverse(items);
  if (way == 3) random.shuffle(items);
  if (way == 4) items.insert(items.end(), piece.begin(), piece.end());
  if (way == 5) items.insert(items.begin() + random.between(0, size), piece.begin(), piece.end());
  if (way == 6) std::rotate(items.begin(), items.begin() + start, items.end());
  if (way == 7) {
    const int most = static_cast<int>(std::clamp<long long>(longest, size, size + longest_grown));
    const int goal = random.one_in(2) ? most : random.between(size, most);
    while (std::ssize(items) + count <= goal)
      items.insert(items.begin() + start, piece.begin(), piece.end());
  }
}

bool is_grid(const sdk::Value& value) {
  return !value.items.empty() && std::ranges::all_of(value.items, [&](const sdk::Value& row) {
    return !row.items.empty() && row.items.size() == value.items[0].items.size();
  });
}

void transpose(sdk::Value& grid) {
  std::vector<sdk::Value> columns(grid.items[0].items.size(), sdk::Value::list({}));
  for (sdk::Value& row : grid.items) {
    for (std::size_t at = 0; at < columns.size(); ++at)
      columns[at].items.push_back(std::move(row.items[at]));
  }
  grid.items = std::move(columns);
}

/// A letter, a constant, or a piece of any string in the input.
std::string some_text(const sdk::Value& arguments, const Vocabulary& vocabulary,
                      sdk::Random& random) {
  const int way = random.between(0, 3);
  if (way == 0 && !vocabulary.texts.empty()) return random.pick(vocabulary.texts);
  if (way == 1 && vocabulary.letters.find('1') != std::string::npos) {
    const long long number = random.pick(vocabulary.numbers);
    return std::to_string(std::abs(number + random.between(-1, 2)));
  }
  const sdk::Value* source = &arguments;
  while (!source->items.empty()) source = &source->items[index_in(source->items, random)];
  if (way == 2 || source->text.empty()) return {random.pick(vocabulary.letters)};
  const int start = index_in(source->text, random);
  return source->text.substr(start, 1 + index_in(source->text, random));
}

}  // namespace

void vary_shape(sdk::Value& arguments, const Vocabulary& vocabulary, sdk::Random& random) {
  const int chosen = index_in(arguments.items, random);
  const Domain& domain = vocabulary.domains[chosen];
  const sdk::Random fork(random.between(0, INT_MAX));
  sdk::Value* value = &arguments.items[chosen];
  if (is_grid(*value) && !random.one_in(3)) {
    if (random.one_in(4)) {
      transpose(*value);
    } else {
      for (sdk::Value& row : value->items) rearrange(row.items, domain.lengths[1].high, fork);
    }
    return;
  }
  std::size_t depth = 0;
  const bool has_strings = domain.type.scalar == kit::Scalar::string;
  while (!value->items.empty() && !is_grid(*value) &&
         std::cmp_less(depth + (has_strings ? 0 : 1), domain.type.depth) && random.one_in(2)) {
    // Changing a copy of an item adds a near miss of it.
    const int at = index_in(value->items, random);
    const bool copies = random.one_in(2);
    if (copies) value->items.push_back(value->items[at]);
    value = copies ? &value->items.back() : &value->items[at];
    ++depth;
  }
  if (value->kind == sdk::Value::Kind::list) {
    rearrange(value->items, domain.lengths.at(depth).high, fork);
  } else if (value->kind != sdk::Value::Kind::string) {
    vary_values(arguments, vocabulary, random);
  } else if (random.one_in(2)) {
    rearrange(value->text, domain.lengths.at(depth).high, fork);
  } else {
    const std::string text = some_text(arguments, vocabulary, random);
    const int size = static_cast<int>(value->text.size());
    const int start = random.one_in(2) ? size * random.between(0, 1) : random.between(0, size);
    value->text.replace(start, random.one_in(2) ? 0 : random.between(0, size), text);
  }
}

}  // namespace judge::search
