#pragma once

#include <bits/stdc++.h>

namespace std::ranges::stand_in_ {

/// Lets `range | Piped{make}` mean `make(range)`, and joins it to other steps of a pipeline.
template <class Make>
struct Piped : Make {};
template <class Make>
Piped(Make) -> Piped<Make>;

template <class Step>
constexpr bool is_piped = false;
template <class Make>
constexpr bool is_piped<Piped<Make>> = true;

template <range Range, class Make>
constexpr auto operator|(Range&& items, const Piped<Make>& make) {
  return make(std::forward<Range>(items));
}

template <class First, class Second>
  requires(!range<First> && (is_piped<First> || is_piped<Second>))
constexpr auto operator|(First first, Second second) {
  return Piped{
      [=]<class Range>(Range&& items) { return std::forward<Range>(items) | first | second; }};
}

/// Lets `range | adaptor(argument)` mean `make(range, argument)`, as `adaptor(range, argument)`
/// does.
template <class Make>
struct Adaptor : Make {
  using Make::operator();

  template <class Argument>
  constexpr auto operator()(Argument argument) const {
    return Piped{[argument, make = Make(*this)]<class Range>(Range&& items) {
      return make(std::forward<Range>(items), argument);
    }};
  }
};
template <class Make>
Adaptor(Make) -> Adaptor<Make>;

}  // namespace std::ranges::stand_in_
