#include <algorithm>
#include <bit>
#include <span>

#include "search/variation.hpp"

namespace judge::search {
namespace {

/// The numbers of an argument, or the codes of its letters.
using Cells = std::vector<long long>;

void read_cells(const sdk::Value& value, Cells& cells) {
  if (value.kind == sdk::Value::Kind::integer || value.kind == sdk::Value::Kind::boolean)
    cells.push_back(std::clamp(value.number, -farthest_number, farthest_number));
  cells.insert(cells.end(), value.text.begin(), value.text.end());
  for (const sdk::Value& item : value.items) read_cells(item, cells);
}

void write_cells(sdk::Value& value, Cells::const_iterator& cell) {
  if (value.kind == sdk::Value::Kind::integer || value.kind == sdk::Value::Kind::boolean)
    value.number = *cell++;
  for (char& letter : value.text) letter = static_cast<char>(*cell++);
  for (sdk::Value& item : value.items) write_cells(item, cell);
}

bool has_letters(const Domain& domain) {
  return domain.type.scalar == kit::Scalar::string || domain.type.scalar == kit::Scalar::character;
}

class ValueEditor {
 public:
  ValueEditor(sdk::Value& arguments, const Vocabulary& vocabulary, sdk::Random& random)
      : arguments_(arguments),
        vocabulary_(vocabulary),
        random_(random),
        chosen_(index_in(arguments.items, random)),
        domain_(vocabulary.domains[chosen_]) {
    read_cells(arguments.items[chosen_], cells_);
  }

  void edit() {
    if (cells_.empty()) return;
    if (random_.one_in(6)) {
      map_all_arguments();
      return;
    }
    if (cells_.size() == 1 || random_.one_in(2)) {
      change_one();
    } else {
      change_many();
    }
    auto cell = cells_.cbegin();
    write_cells(arguments_.items[chosen_], cell);
  }

 private:
  long long& any_cell() { return cells_[index_in(cells_, random_)]; }
  int any_sign() { return random_.one_in(2) ? 1 : -1; }

  /// As likely to have one number of digits as another.
  long long up_to(long long most) {
    const int bits = random_.between(0, std::bit_width(static_cast<unsigned long long>(most)));
    const long long high = random_.between(0, INT_MAX);
    const long long drawn = (high << 31) | random_.between(0, INT_MAX);
    return drawn % (std::min(most, 1LL << std::min(bits, 61)) + 1);
  }

  long long fresh_value() {
    const std::string& letters = vocabulary_.letters;
    if (has_letters(domain_)) {
      return random_.one_in(2) ? random_.pick(letters) : letters[up_to(std::ssize(letters) - 1)];
    }
    const auto [low, high] = domain_.numbers;
    long long value = 0;
    switch (random_.between(0, 5)) {
      case 0:
        return low + (random_.one_in(2) ? 0 : up_to(high - low));
      case 1:
        return high - (random_.one_in(2) ? 0 : up_to(high - low));
      case 2:
      case 3:
        value = random_.pick(vocabulary_.numbers);
        value += random_.one_in(3) ? any_sign() : 0;
        if (domain_.numbers.holds(value)) break;
        [[fallthrough]];
      default:
        value = up_to(std::max(high, -low));
    }
    return std::clamp(low < 0 ? value * any_sign() : value, low, high);
  }

  /// The cells of any argument of the same kind.
  Cells kindred_cells() {
    const int other = index_in(arguments_.items, random_);
    Cells cells;
    if (has_letters(vocabulary_.domains[other]) == has_letters(domain_))
      read_cells(arguments_.items[other], cells);
    return cells.empty() ? cells_ : cells;
  }

  long long planted_sum() {
    const int style = random_.between(0, 2);
    long long sum = 0;
    for (const long long term : kindred_cells()) {
      const int factor = style == 0 ? 1 : random_.between(0, 1);
      sum = std::clamp(sum + (style == 1 && factor == 0 ? -term : factor * term), -farthest_number,
                       farthest_number);
    }
    return sum;
  }

  /// 12 beside 1 and 2, which a key without separators cannot tell apart.
  long long joined_digits() {
    const long long first = any_cell() % 100'000;
    const long long second = std::abs(any_cell() % 100'000);
    return std::stoll(std::to_string(first) + std::to_string(second));
  }

  void change_one() {
    long long& cell = any_cell();
    const int way = random_.between(0, has_letters(domain_) ? 3 : 8);
    if (way == 0) cell += any_sign();
    if (way == 1 || way == 2) cell = fresh_value();
    if (way == 3) cell = random_.pick(kindred_cells());
    if (way == 4) cell = domain_.numbers.low < 0 ? -cell : cell / 2;
    if (way == 5) cell += random_.between(-9, 9);
    if (way == 6) cell = planted_sum();
    if (way == 8) cell = joined_digits();
    if (way == 7) {
      // The total stays.
      const long long moved = 1 + up_to(std::abs(cell) / 2);
      cell -= moved;
      any_cell() += moved;
    }
  }

  void change_many() {
    auto first = cells_.begin();
    auto last = cells_.end();
    if (random_.one_in(2)) {
      first += index_in(cells_, random_);
      last = first + random_.between(1, static_cast<int>(last - first));
    }
    const std::span part(first, last);
    const int way = random_.between(0, 7);
    if (way == 0) std::swap(*first, any_cell());
    if (way == 1) std::ranges::fill(part, random_.one_in(2) ? +any_cell() : fresh_value());
    if (way == 2) std::ranges::sort(part);
    if (way == 3)
      std::reverse_copy(first, first + ((last - first) / 2), last - ((last - first) / 2));
    if (way == 4) std::ranges::replace(part, +*first, fresh_value());
    if (way >= 5) redraw(part, way == 5);
  }

  /// From a few values, or from a window. The least value often marks an empty cell, and may stay.
  void redraw(std::span<long long> part, bool from_window) {
    const long long least = std::ranges::min(cells_);
    const bool keeps_least = random_.one_in(2);
    Cells few(random_.between(1, 3));
    for (long long& value : few) value = random_.one_in(2) ? any_cell() : fresh_value();
    const int width = 1 + static_cast<int>(up_to(30));
    for (long long& cell : part) {
      if (keeps_least && cell == least) continue;
      if (!from_window) {
        cell = random_.pick(few);
      } else if (has_letters(domain_)) {
        cell = fresh_value();
      } else {
        cell = std::min(std::min(few[0], domain_.numbers.high - width) + random_.between(0, width),
                        domain_.numbers.high);
        cell = std::max(cell, domain_.numbers.low);
      }
    }
  }

  /// Renames two letters, or scales the numbers, which often keeps the answer's structure.
  void map_all_arguments() {
    const long long one = any_cell();
    const long long other = fresh_value();
    const long long largest = std::max({1LL, std::ranges::max(cells_), -std::ranges::min(cells_)});
    const long long room = std::max(domain_.numbers.high / largest, 1LL);
    long long factor = random_.one_in(2) ? room : 1 + up_to(room - 1);
    if (domain_.numbers.low < 0) factor *= any_sign();
    const bool renames = has_letters(domain_) || random_.one_in(3);
    for (int at = 0; at < std::ssize(arguments_.items); ++at) {
      const bool is_kindred = has_letters(vocabulary_.domains[at]) == has_letters(domain_);
      if (!is_kindred || (at != chosen_ && !has_letters(domain_) && random_.one_in(2))) continue;
      Cells cells;
      read_cells(arguments_.items[at], cells);
      for (long long& cell : cells) {
        if (renames && (cell == one || cell == other)) cell = one + other - cell;
        if (!renames && std::abs(cell) <= farthest_number / room) cell *= factor;
      }
      auto cell = cells.cbegin();
      write_cells(arguments_.items[at], cell);
    }
  }

  sdk::Value& arguments_;
  const Vocabulary& vocabulary_;
  sdk::Random& random_;
  int chosen_;
  const Domain& domain_;
  Cells cells_;
};

}  // namespace

void vary_values(sdk::Value& arguments, const Vocabulary& vocabulary, sdk::Random& random) {
  ValueEditor(arguments, vocabulary, random).edit();
}

}  // namespace judge::search
