#pragma once

// LeetCode has libstdc++ 14. These stand in for the parts of it that solutions use and that older
// versions lack. Each is left out where the library has its own.

#include <bits/stdc++.h>

#if (!defined(__cpp_lib_format) || !defined(__cpp_lib_print)) && __has_include(<fmt/core.h>)
#include <fmt/core.h>
#define JUDGE_HAS_FMT_
#endif

namespace std {

#if defined(JUDGE_HAS_FMT_) && !defined(__cpp_lib_format)
using fmt::format;
using fmt::format_to;
#endif

#if defined(JUDGE_HAS_FMT_) && !defined(__cpp_lib_print)
using fmt::print;
template <class... Values>
void println(fmt::format_string<Values...> form, Values&&... values) {
  fmt::print("{}\n", fmt::format(form, std::forward<Values>(values)...));
}
#endif

namespace ranges {

#ifndef __cpp_lib_ranges_contains
inline constexpr struct {
  template <input_range Range, class Value, class Project = identity>
  constexpr bool operator()(Range&& items, const Value& value, Project project = {}) const {
    return ranges::find(items, value, project) != ranges::end(items);
  }
  template <input_iterator Iterator, sentinel_for<Iterator> End, class Value>
  constexpr bool operator()(Iterator first, End last, const Value& value) const {
    return ranges::find(first, last, value) != last;
  }
} contains{};
#endif

#ifndef __cpp_lib_ranges_fold
inline constexpr struct {
  template <input_range Range, class Start, class Combine>
  constexpr auto operator()(Range&& items, Start start, Combine combine) const {
    decay_t<invoke_result_t<Combine&, Start, range_reference_t<Range>>> total = std::move(start);
    for (auto&& item : items) total = std::invoke(combine, std::move(total), item);
    return total;
  }
  template <input_iterator Iterator, class End, class Start, class Combine>
  constexpr auto operator()(Iterator first, End last, Start start, Combine combine) const {
    return (*this)(subrange(first, last), std::move(start), combine);
  }
} fold_left{};
#endif

#ifndef __cpp_lib_ranges_iota
inline constexpr auto iota = [](auto&& items, auto value) {
  for (auto&& item : items) item = value++;
};
#endif

/// Lets `range | Piped_{make}` mean `make(range)`.
template <class Make>
struct Piped_ : Make {
  template <range Range>
  friend constexpr auto operator|(Range&& items, const Piped_& make) {
    return make(std::forward<Range>(items));
  }
};
template <class Make>
Piped_(Make) -> Piped_<Make>;

#ifndef __cpp_lib_ranges_to_container
template <class Container, input_range Range>
constexpr Container to(Range&& items) {
  Container made;
  for (auto&& item : items) {
    using Item = range_value_t<Container>;
    if constexpr (is_constructible_v<Item, decltype(item)>) {
      made.insert(made.end(), static_cast<Item>(item));
    } else {
      made.insert(made.end(), ranges::to<Item>(item));
    }
  }
  return made;
}
template <template <class...> class Container, input_range Range>
constexpr auto to(Range&& items) {
  using Iterator = const range_value_t<Range>*;
  return ranges::to<decltype(Container(Iterator(), Iterator()))>(items);
}
template <class Container>
constexpr auto to() {
  return Piped_{[](auto&& items) { return ranges::to<Container>(items); }};
}
template <template <class...> class Container>
constexpr auto to() {
  return Piped_{[](auto&& items) { return ranges::to<Container>(items); }};
}
#endif

namespace views {

#ifndef __cpp_lib_ranges_zip
inline constexpr auto zip = []<random_access_range... Ranges>(Ranges&&... each) {
  const auto length = [](auto& items) -> ptrdiff_t {
    if constexpr (same_as<sentinel_t<decltype(items)>, unreachable_sentinel_t>) {
      return PTRDIFF_MAX;
    } else {
      return ranges::distance(items);
    }
  };
  const ptrdiff_t shortest = std::min({length(each)...});
  // Shared, because a view that owns a temporary cannot be copied.
  auto held = std::make_shared<tuple<all_t<Ranges>...>>(views::all(std::forward<Ranges>(each))...);
  return views::iota(ptrdiff_t{0}, shortest) | views::transform([held](ptrdiff_t at) {
           return std::apply(
               [at](auto&... items) {
                 return tuple<range_reference_t<Ranges>...>(ranges::begin(items)[at]...);
               },
               *held);
         });
};
#endif

#ifndef __cpp_lib_ranges_enumerate
inline constexpr Piped_ enumerate{[]<class Range>(Range&& items) {
  return views::zip(views::iota(ptrdiff_t{0}), std::forward<Range>(items));
}};
#endif

}  // namespace views
}  // namespace ranges
}  // namespace std

// The name stays free for the learner.
#define fmt learners_fmt_
#pragma once

/// The binary tree node that solutions are given.
struct TreeNode {
  // Not explicit, as on LeetCode, so that whatever compiles there compiles here.
  TreeNode(int value = 0, TreeNode* left_child = nullptr,  // NOLINT(google-explicit-constructor)
           TreeNode* right_child = nullptr)
      : val(value), left(left_child), right(right_child) {}

  int val;
  TreeNode* left;
  TreeNode* right;
};

using namespace std;
