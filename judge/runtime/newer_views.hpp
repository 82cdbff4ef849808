#pragma once

// The views of C++23, for a library from before libstdc++ 13, which brought them all.

#include <bits/stdc++.h>

#include "runtime/piped.hpp"

#ifndef __cpp_lib_ranges_zip

#include "runtime/cursors.hpp"

namespace std::ranges::stand_in_ {

template <class Range>
constexpr auto windows(Range&& items, ptrdiff_t width, ptrdiff_t step, ptrdiff_t least) {
  __glibcxx_assert(width > 0 && step > 0);
  const auto start = [=]<class Base>(Base& base) {
    return Window<Base>{Place<Base>(base), stand_in_::length_of(base), width, step, least};
  };
  return stand_in_::view_of(start, std::forward<Range>(items));
}

/// Calls `function` with the items of each row.
template <class Function>
constexpr auto spread_into(Function function) {
  return views::transform(
      [function](auto&& row) -> decltype(auto) { return std::apply(function, row); });
}

}  // namespace std::ranges::stand_in_

namespace std::ranges::views {

inline constexpr auto zip = []<range... Ranges>(Ranges&&... each) {
  return stand_in_::view_of([](auto&... bases) { return stand_in_::start_zip(bases...); },
                            std::forward<Ranges>(each)...);
};

inline constexpr auto zip_transform = []<range... Ranges>(auto function, Ranges&&... each) {
  return zip(std::forward<Ranges>(each)...) | stand_in_::spread_into(function);
};

inline constexpr stand_in_::Piped enumerate{[]<range Range>(Range&& items) {
  return zip(views::iota(ptrdiff_t{0}), std::forward<Range>(items));
}};

template <size_t width>
inline constexpr stand_in_::Piped adjacent{[]<forward_range Range>(Range&& items) {
  return stand_in_::view_of([](auto& base) { return stand_in_::start_adjacent<width>(base); },
                            std::forward<Range>(items));
}};
inline constexpr auto pairwise = adjacent<2>;

template <size_t width>
inline constexpr stand_in_::Adaptor adjacent_transform{
    []<forward_range Range>(Range&& items, auto function) {
      return adjacent<width>(std::forward<Range>(items)) | stand_in_::spread_into(function);
    }};
inline constexpr auto pairwise_transform = adjacent_transform<2>;

inline constexpr auto cartesian_product = []<forward_range... Ranges>(Ranges&&... each) {
  return stand_in_::view_of([](auto&... bases) { return stand_in_::start_product(bases...); },
                            std::forward<Ranges>(each)...);
};

inline constexpr stand_in_::Adaptor chunk{[]<forward_range Range>(Range&& items, ptrdiff_t width) {
  return stand_in_::windows(std::forward<Range>(items), width, width, 1);
}};

inline constexpr stand_in_::Adaptor slide{[]<forward_range Range>(Range&& items, ptrdiff_t width) {
  return stand_in_::windows(std::forward<Range>(items), width, 1, width);
}};

inline constexpr stand_in_::Adaptor stride{[]<forward_range Range>(Range&& items, ptrdiff_t step) {
  return stand_in_::windows(std::forward<Range>(items), 1, step, 1) |
         views::transform([](auto window) -> decltype(auto) { return *window.begin(); });
}};

inline constexpr stand_in_::Adaptor chunk_by{
    []<forward_range Range, class Together>(Range&& items, Together together) {
      const auto start = [together]<class Base>(Base& base) {
        stand_in_::Run<Base, Together> run{stand_in_::Place<Base>(base), &together};
        run.next();
        return run;
      };
      return stand_in_::view_of(start, std::forward<Range>(items));
    }};

inline constexpr auto repeat = []<class Value, integral... Count>(Value value, Count... count) {
  return views::iota(ptrdiff_t{0}, static_cast<ptrdiff_t>(count)...) |
         views::transform([value](ptrdiff_t) -> const Value& { return value; });
};

inline constexpr stand_in_::Adaptor join_with{
    []<range Range, class Pattern>(Range&& parts, Pattern&& pattern) {
      using Item = range_value_t<range_reference_t<Range>>;
      vector<Item> glue;
      if constexpr (convertible_to<Pattern, Item>) {
        glue.push_back(pattern);
      } else {
        ranges::copy(pattern, back_inserter(glue));
      }
      const auto glued = [glue](ptrdiff_t index, auto&& part) {
        vector<Item> items = index == 0 ? vector<Item>() : glue;
        ranges::copy(part, back_inserter(items));
        return items;
      };
      return enumerate(std::forward<Range>(parts)) | stand_in_::spread_into(glued) | views::join;
    }};

inline constexpr auto as_const = views::transform(
    []<class Item>(
        Item&& item) -> conditional_t<is_reference_v<Item>, const remove_reference_t<Item>&, Item> {
      return std::forward<Item>(item);
    });

inline constexpr auto as_rvalue = views::transform(
    []<class Item>(
        Item&& item) -> conditional_t<is_reference_v<Item>, remove_reference_t<Item>&&, Item> {
      return static_cast<remove_reference_t<Item>&&>(item);
    });

}  // namespace std::ranges::views

#endif
