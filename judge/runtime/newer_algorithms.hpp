#pragma once

// The range algorithms of C++23, for a library from before libstdc++ 13, which brought them all.

#include <bits/stdc++.h>

#ifndef __cpp_lib_ranges_contains

namespace std::ranges {
namespace stand_in_ {

/// Lets an algorithm on a range take an iterator and its end instead.
template <class OnRange>
struct Algorithm {
  template <range Range, class... Rest>
  constexpr auto operator()(Range&& items, Rest&&... rest) const {
    return on_range(items, std::forward<Rest>(rest)...);
  }
  template <input_or_output_iterator First, sentinel_for<First> Last, class... Rest>
  constexpr auto operator()(First first, Last last, Rest&&... rest) const
    requires(!range<Last>)
  {
    subrange items(first, last);
    return on_range(items, std::forward<Rest>(rest)...);
  }

  OnRange on_range;
};
template <class OnRange>
Algorithm(OnRange) -> Algorithm<OnRange>;

}  // namespace stand_in_

inline constexpr stand_in_::Algorithm contains{[](auto& items, const auto& value, auto... project) {
  return ranges::find(items, value, project...) != ranges::end(items);
}};

inline constexpr stand_in_::Algorithm contains_subrange{[](auto& items, auto&& part, auto... rest) {
  if constexpr (range<decltype(part)>) {
    return ranges::empty(part) || !ranges::search(items, part, rest...).empty();
  } else {
    return part == std::get<0>(std::tie(rest...)) ||
           !ranges::search(items.begin(), items.end(), part, rest...).empty();
  }
}};

inline constexpr stand_in_::Algorithm find_last_if{
    []<class Range, class Project = identity>(Range& items, auto wanted, Project project = {}) {
      const auto end = ranges::next(ranges::begin(items), ranges::end(items));
      auto last = end;
      if constexpr (bidirectional_range<Range>) {
        const auto found =
            ranges::find_if(reverse_iterator(end), std::make_reverse_iterator(ranges::begin(items)),
                            wanted, project)
                .base();
        if (found != ranges::begin(items)) last = ranges::prev(found);
      } else {
        for (auto at = ranges::begin(items); at != end; ++at) {
          if (std::invoke(wanted, std::invoke(project, *at))) last = at;
        }
      }
      return subrange(last, end);
    }};

inline constexpr stand_in_::Algorithm find_last_if_not{
    [](auto& items, auto unwanted, auto... project) {
      return find_last_if(items, std::not_fn(unwanted), project...);
    }};

inline constexpr stand_in_::Algorithm find_last{
    [](auto& items, const auto& value, auto... project) {
      return find_last_if(items, [&](const auto& item) { return item == value; }, project...);
    }};

inline constexpr stand_in_::Algorithm fold_left{[](auto& items, auto start, auto combine) {
  decay_t<decltype(std::invoke(combine, std::move(start), *ranges::begin(items)))> total =
      std::move(start);
  for (auto&& item : items)
    total = std::invoke(combine, std::move(total), std::forward<decltype(item)>(item));
  return total;
}};

inline constexpr stand_in_::Algorithm fold_left_first{[]<class Range>(Range& items, auto combine) {
  using Value = range_value_t<Range>;
  optional<decltype(fold_left(items, declval<Value>(), combine))> total;
  if (auto at = ranges::begin(items); at != ranges::end(items)) {
    Value first(*at);
    total = fold_left(subrange(std::move(++at), ranges::end(items)), std::move(first), combine);
  }
  return total;
}};

inline constexpr stand_in_::Algorithm fold_right{[](auto& items, auto start, auto combine) {
  return fold_left(items | views::reverse, std::move(start), [&](auto total, auto&& item) {
    return std::invoke(combine, item, std::move(total));
  });
}};

inline constexpr stand_in_::Algorithm fold_right_last{[](auto& items, auto combine) {
  return fold_left_first(items | views::reverse, [&](auto total, auto&& item) {
    return std::invoke(combine, item, std::move(total));
  });
}};

template <class Out, class Value>
struct out_value_result {
  Out out;
  Value value;
};

inline constexpr stand_in_::Algorithm iota{[]<class Range, class Value>(Range& items, Value value) {
  auto at = ranges::begin(items);
  for (; at != ranges::end(items); ++at, ++value) *at = std::as_const(value);
  return out_value_result<iterator_t<Range>, Value>{at, value};
}};

}  // namespace std::ranges

#endif
