#pragma once

#include <bits/stdc++.h>

namespace std::ranges::stand_in_ {

template <class... Items>
const tuple<Items...>& as_tuple(const tuple<Items...>&);

template <class Other, size_t count>
concept tuple_of_size = requires(Other& other) { stand_in_::as_tuple(other); } &&
                        tuple_size_v<remove_cvref_t<Other>> == count;

/// An item of a zip: a tuple of references with what C++23 added so that algorithms can write
/// through it.
template <class... Items>
struct Row : tuple<Items...> {
  using Tuple = tuple<Items...>;

  // NOLINTBEGIN(google-explicit-constructor): the conversions are those of a tuple.
  constexpr Row(in_place_t /*from the items*/, Items... items)
      : Tuple(std::forward<Items>(items)...) {}

  template <tuple_of_size<sizeof...(Items)> Other>
  constexpr Row(Other&& other)  // NOLINT(bugprone-forwarding-reference-overload)
      : Tuple(std::make_from_tuple<Tuple>(std::forward<Other>(other))) {}

  template <class First, class Second>
    requires(sizeof...(Items) == 2)
  constexpr operator pair<First, Second>() const {
    return std::make_from_tuple<pair<First, Second>>(*this);
  }
  // NOLINTEND(google-explicit-constructor)

  Row(const Row&) = default;
  Row(Row&&) = default;  // NOLINT(performance-noexcept-move-constructor)

  // Const, as a row is a temporary: it is what the references refer to that changes.
  template <tuple_of_size<sizeof...(Items)> Other>
  constexpr const Row& operator=(Other&& other) const {
    return assign(std::forward<Other>(other));
  }
  constexpr const Row& operator=(const Row& other) const { return assign(other); }

  friend constexpr void swap(Row left, Row right) noexcept {
    [&]<size_t... index>(index_sequence<index...>) {
      (ranges::swap(std::get<index>(left), std::get<index>(right)), ...);
    }(index_sequence_for<Items...>());
  }

 private:
  template <class Other>
  constexpr const Row& assign(Other&& other) const {
    Row target = *this;
    [&]<size_t... index>(index_sequence<index...>) {
      ((std::get<index>(target) = std::get<index>(std::forward<Other>(other))), ...);
    }(index_sequence_for<Items...>());
    return *this;
  }
};

}  // namespace std::ranges::stand_in_

template <class... Items>
struct std::tuple_size<std::ranges::stand_in_::Row<Items...>> : tuple_size<tuple<Items...>> {};

template <std::size_t index, class... Items>
struct std::tuple_element<index, std::ranges::stand_in_::Row<Items...>>
    : tuple_element<index, tuple<Items...>> {};

// An iterator's reference and its value must have a type in common.
template <class... Items, class... Values, template <class> class Left,
          template <class> class Right>
struct std::basic_common_reference<std::ranges::stand_in_::Row<Items...>, std::tuple<Values...>,
                                   Left, Right> {
  using type = ranges::stand_in_::Row<common_reference_t<Items, Right<Values>>...>;
};

template <class... Items, class... Values, template <class> class Left,
          template <class> class Right>
struct std::basic_common_reference<std::tuple<Values...>, std::ranges::stand_in_::Row<Items...>,
                                   Left, Right> {
  using type = ranges::stand_in_::Row<common_reference_t<Items, Left<Values>>...>;
};
