#pragma once

#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "sdk/encode.hpp"

// How a validator or a checker says that a rule is broken.
namespace judge::sdk {

struct BrokenRule {
  std::string message;
};

/// Joins its parts. Strings and characters appear as they are, other values in input notation.
template <class... Parts>
std::string text(const Parts&... parts) {
  std::string out;
  const auto add = [&out]<class Part>(const Part& part) {
    if constexpr (std::is_convertible_v<Part, std::string_view> || std::is_same_v<Part, char>) {
      out += part;
    } else if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, bool>) {
      write(out, static_cast<long long>(part));
    } else {
      write(out, part);
    }
  };
  (add(parts), ...);
  return out;
}

template <class... Parts>
void require(bool holds, const Parts&... message) {
  if (!holds) throw BrokenRule{text(message...)};
}

struct Bound {
  std::string name;
  long long low = 0;
  long long high = 0;
  bool low_reached = false;
  bool high_reached = false;
};

/// The ranges that the current input was held to. `judge verify` proves from them that the cases
/// reach both ends of each, and that the statement gives the same numbers.
inline std::vector<Bound> bounds_checked;

template <class Number>
void require_between(std::string_view name, Number number, long long low, long long high) {
  const auto value = static_cast<long long>(number);
  require(low <= value && value <= high, name, " must be between ", low, " and ", high,
          ", but it is ", value);
  auto bound = bounds_checked.begin();
  while (bound != bounds_checked.end() && bound->name != name) ++bound;
  if (bound == bounds_checked.end()) {
    bound = bounds_checked.insert(bound, {std::string(name), low, high, false, false});
  }
  bound->low_reached |= value == low;
  bound->high_reached |= value == high;
}

template <class Sequence>
void require_length(std::string_view name, const Sequence& items, long long low, long long high) {
  require_between(text("the length of ", name), items.size(), low, high);
}

inline void require_each_between(std::string_view name, const std::vector<int>& values,
                                 long long low, long long high) {
  const std::string each = text("each value of ", name);
  for (const int value : values) require_between(each, value, low, high);
}

template <class Item>
void require_distinct(std::string_view name, const std::vector<Item>& items) {
  std::set<Item> seen;
  for (const Item& item : items) {
    require(seen.insert(item).second, "the values of ", name, " must be distinct, but ", item,
            " repeats");
  }
}

/// `letters` is a string or a row of a board.
template <class Letters>
void require_alphabet(std::string_view name, const Letters& letters, std::string_view alphabet) {
  for (const char letter : letters) {
    require(alphabet.find(letter) != std::string_view::npos, name, " may hold only the characters ",
            alphabet, ", but it holds '", letter, "'");
  }
}

/// A rectangle whose height and width both lie between `low` and `high`.
template <class Cell>
void require_grid(std::string_view name, const std::vector<std::vector<Cell>>& grid, int low,
                  int high) {
  require_between(text("the number of rows of ", name), grid.size(), low, high);
  for (const auto& row : grid) {
    require_between(text("the number of columns of ", name), row.size(), low, high);
    require(row.size() == grid[0].size(), "the rows of ", name, " must have the same length");
  }
}

constexpr std::string_view lowercase = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view decimal_digits = "0123456789";

}  // namespace judge::sdk
