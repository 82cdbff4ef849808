#pragma once

// ranges::to, for a library from before libstdc++ 14.

#include <bits/stdc++.h>

#ifndef __cpp_lib_ranges_to_container

#include "runtime/piped.hpp"

namespace std::ranges {
namespace stand_in_ {

template <template <class...> class Container, class Item>
auto container_for() {
  if constexpr (requires(const Item* items) { Container(items, items); }) {
    return type_identity<decltype(Container(declval<const Item*>(), declval<const Item*>()))>();
  } else {
    // Before C++23, a map cannot tell its types from a tuple.
    return type_identity<Container<tuple_element_t<0, Item>, tuple_element_t<1, Item>>>();
  }
}

template <class Container, class Item>
constexpr void append(Container& container, Item&& item) {
  if constexpr (requires { container.push_back(std::forward<Item>(item)); }) {
    container.push_back(std::forward<Item>(item));
  } else if constexpr (requires { container.push(std::forward<Item>(item)); }) {
    container.push(std::forward<Item>(item));
  } else {
    container.insert(container.end(), std::forward<Item>(item));
  }
}

}  // namespace stand_in_

template <class Container, input_range Range, class... Arguments>
constexpr Container to(Range&& items, Arguments&&... arguments) {
  using Value = typename Container::value_type;
  Container made(std::forward<Arguments>(arguments)...);
  for (auto&& item : items) {
    using Item = decltype(item);
    if constexpr (is_convertible_v<Item, Value>) {
      Value value = std::forward<Item>(item);
      stand_in_::append(made, std::move(value));
    } else if constexpr (range<Item> && range<Value> && !is_constructible_v<Value, Item>) {
      stand_in_::append(made, ranges::to<Value>(item));
    } else if constexpr (is_constructible_v<Value, Item>) {
      stand_in_::append(made, Value(std::forward<Item>(item)));
    } else {
      stand_in_::append(made, std::make_from_tuple<Value>(std::forward<Item>(item)));
    }
  }
  return made;
}

template <template <class...> class Container, input_range Range>
constexpr auto to(Range&& items) {
  return ranges::to<
      typename decltype(stand_in_::container_for<Container, range_value_t<Range>>())::type>(items);
}

template <class Container>
constexpr auto to() {
  return stand_in_::Piped{[](auto&& items) { return ranges::to<Container>(items); }};
}

template <template <class...> class Container>
constexpr auto to() {
  return stand_in_::Piped{[](auto&& items) { return ranges::to<Container>(items); }};
}

}  // namespace std::ranges

#endif
