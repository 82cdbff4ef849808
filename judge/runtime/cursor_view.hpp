#pragma once

// The parts from which newer_views.hpp makes its views.

#include <bits/stdc++.h>

namespace std::ranges::stand_in_ {

// A cursor is a place in a sequence. It has the type Value, read(), done(), next() and ==. Where
// it can, it also has previous(), jump() with distance_to(), and the number of items left().

template <class Cursor>
concept jumps = requires(Cursor cursor) {
  cursor.jump(1);
  cursor.distance_to(cursor);
};

template <class Cursor>
concept goes_back = requires(Cursor cursor) { cursor.previous(); };

template <class Cursor>
concept counts = requires(Cursor cursor) { cursor.left(); };

/// The iterator is nested so that looking up its operators does not bring in those of the cursor's
/// ranges: g++ 12 goes in circles on that of `unreachable_sentinel`.
template <class Cursor>
struct Walk {
  struct Iterator {
    using value_type = typename Cursor::Value;
    using reference = decltype(declval<const Cursor&>().read());
    using pointer = void;
    using difference_type = ptrdiff_t;
    using iterator_category = conditional_t<
        jumps<Cursor>, random_access_iterator_tag,
        conditional_t<goes_back<Cursor>, bidirectional_iterator_tag, forward_iterator_tag>>;

    constexpr decltype(auto) operator*() const { return cursor.read(); }
    constexpr bool operator==(const Iterator& other) const { return cursor == other.cursor; }
    constexpr bool operator==(default_sentinel_t /*end*/) const { return cursor.done(); }

    constexpr Iterator& operator++() {
      cursor.next();
      return *this;
    }
    constexpr Iterator operator++(int) {
      Iterator before = *this;
      cursor.next();
      return before;
    }
    constexpr Iterator& operator--()
      requires goes_back<Cursor>
    {
      cursor.previous();
      return *this;
    }
    constexpr Iterator operator--(int)
      requires goes_back<Cursor>
    {
      Iterator before = *this;
      cursor.previous();
      return before;
    }

    constexpr Iterator& operator+=(ptrdiff_t steps)
      requires jumps<Cursor>
    {
      cursor.jump(steps);
      return *this;
    }
    constexpr Iterator& operator-=(ptrdiff_t steps)
      requires jumps<Cursor>
    {
      return *this += -steps;
    }
    constexpr decltype(auto) operator[](ptrdiff_t steps) const
      requires jumps<Cursor>
    {
      return *(*this + steps);
    }
    constexpr ptrdiff_t operator-(const Iterator& other) const
      requires jumps<Cursor>
    {
      return other.cursor.distance_to(cursor);
    }
    constexpr auto operator<=>(const Iterator& other) const
      requires jumps<Cursor>
    {
      return *this - other <=> 0;
    }
    friend constexpr Iterator operator+(Iterator from, ptrdiff_t steps)
      requires jumps<Cursor>
    {
      return from += steps;
    }
    friend constexpr Iterator operator+(ptrdiff_t steps, Iterator from)
      requires jumps<Cursor>
    {
      return from += steps;
    }
    friend constexpr Iterator operator-(Iterator from, ptrdiff_t steps)
      requires jumps<Cursor>
    {
      return from -= steps;
    }

    Cursor cursor;
  };
};

/// Holds its bases, and calls `Start` with them for each new cursor.
template <class Start, class... Bases>
class View : public view_interface<View<Start, Bases...>> {
  using Cursor = invoke_result_t<const Start&, Bases&...>;

 public:
  constexpr explicit View(Start start, Bases... bases)
      : start_(std::move(start)), bases_(std::move(bases)...) {}

  constexpr typename Walk<Cursor>::Iterator begin() const { return {std::apply(*start_, bases_)}; }
  constexpr size_t size() const
    requires counts<Cursor>
  {
    return begin().cursor.left();
  }

  constexpr auto end() const {
    if constexpr (jumps<Cursor> && counts<Cursor>) {
      return begin() + size();
    } else {
      return default_sentinel;
    }
  }

 private:
  __detail::__box<Start> start_;   ///< Makes a lambda assignable, as a view must be.
  mutable tuple<Bases...> bases_;  ///< Some views, such as a filter, change as they are read.
};

template <class Start, class... Ranges>
constexpr auto view_of(Start start, Ranges&&... bases) {
  return View<Start, views::all_t<Ranges>...>(std::move(start),
                                              views::all(std::forward<Ranges>(bases))...);
}

/// The place of an iterator, with its end.
template <class Range>
struct Place {
  constexpr Place() = default;
  constexpr explicit Place(Range& items) : at(ranges::begin(items)), end(ranges::end(items)) {}

  constexpr bool done() const { return at == end; }

  iterator_t<Range> at{};
  sentinel_t<Range> end{};
};

}  // namespace std::ranges::stand_in_

// A cursor outlives its view, unless it points to a function that the view holds.
template <class Start, class... Bases>
inline constexpr bool
    std::ranges::enable_borrowed_range<std::ranges::stand_in_::View<Start, Bases...>> =
        (borrowed_range<Bases> && ...) &&
        !requires(invoke_result_t<const Start&, Bases&...> cursor) { cursor.together; };
