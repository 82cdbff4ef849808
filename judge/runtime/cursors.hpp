#pragma once

// The cursors behind newer_views.hpp.

#include "runtime/cursor_view.hpp"
#include "runtime/zipped_row.hpp"

namespace std::ranges::stand_in_ {

template <class Range>
concept endless = same_as<sentinel_t<Range>, unreachable_sentinel_t>;

template <class Range>
constexpr ptrdiff_t length_of(Range& items) {
  if constexpr (sized_range<Range>) return ranges::size(items);
  return PTRDIFF_MAX;
}

/// One place in each of several ranges. It reads as a row, and is done when any of them is.
template <class... Ranges>
struct Places {
  using Value = tuple<range_value_t<Ranges>...>;

  constexpr auto read() const {
    return std::apply(
        [](auto&... each) { return Row<range_reference_t<Ranges>...>(in_place, *each.at...); },
        places);
  }
  constexpr bool done() const {
    return std::apply([](auto&... each) { return (each.done() || ...); }, places);
  }

  tuple<Place<Ranges>...> places;
  ptrdiff_t index = 0;
};

/// Moves all of its places together.
template <class... Ranges>
struct Zip : Places<Ranges...> {
  constexpr bool operator==(const Zip& other) const { return this->index == other.index; }
  constexpr ptrdiff_t distance_to(const Zip& other) const { return other.index - this->index; }

  constexpr void next() {
    std::apply([](auto&... each) { (++each.at, ...); }, this->places);
    ++this->index;
  }
  constexpr void previous()
    requires(bidirectional_range<Ranges> && ...)
  {
    std::apply([](auto&... each) { (--each.at, ...); }, this->places);
    --this->index;
  }
  constexpr void jump(ptrdiff_t steps)
    requires(random_access_range<Ranges> && ...)
  {
    std::apply([steps](auto&... each) { ((each.at += steps), ...); }, this->places);
    this->index += steps;
  }
  constexpr ptrdiff_t left() const
    requires(((sized_range<Ranges> || endless<Ranges>) && ...) && (sized_range<Ranges> || ...))
  {
    return length - this->index;
  }

  ptrdiff_t length = 0;
};

template <class... Ranges>
constexpr Zip<Ranges...> start_zip(Ranges&... each) {
  return {{{Place<Ranges>(each)...}}, std::min({stand_in_::length_of(each)...})};
}

/// A zip of a range with itself, each place one ahead of the last.
template <size_t width, class Range>
constexpr auto start_adjacent(Range& items) {
  return [&]<size_t... ahead>(index_sequence<ahead...>) {
    auto zip = stand_in_::start_zip(((void)ahead, items)...);
    (ranges::advance(std::get<ahead>(zip.places).at, ahead, ranges::end(items)), ...);
    zip.length = std::max<ptrdiff_t>(0, zip.length - ptrdiff_t{width - 1});
    return zip;
  }(make_index_sequence<width>());
}

/// Moves its places like the digits of a counter.
template <class... Ranges>
struct Product : Places<Ranges...> {
  static constexpr bool sized = (sized_range<Ranges> && ...);

  constexpr bool operator==(const Product& other) const { return this->index == other.index; }
  constexpr ptrdiff_t distance_to(const Product& other) const { return other.index - this->index; }

  constexpr void next() {
    carry<sizeof...(Ranges) - 1>();
    ++this->index;
  }
  constexpr void previous()
    requires(sized && (random_access_range<Ranges> && ...))
  {
    jump(-1);
  }
  constexpr void jump(ptrdiff_t steps)
    requires(sized && (random_access_range<Ranges> && ...))
  {
    if (steps != 0) spell<sizeof...(Ranges) - 1>(this->index += steps);
  }
  constexpr ptrdiff_t left() const
    requires sized
  {
    return std::reduce(lengths.begin(), lengths.end(), ptrdiff_t{1}, multiplies()) - this->index;
  }

  template <size_t digit>
  constexpr void carry() {
    auto& place = std::get<digit>(this->places);
    ++place.at;
    if constexpr (digit > 0) {
      if (!place.done()) return;
      place = std::get<digit>(starts);
      carry<digit - 1>();
    }
  }
  template <size_t digit>
  constexpr void spell(ptrdiff_t number) {
    std::get<digit>(this->places).at =
        std::get<digit>(starts).at + (digit > 0 ? number % lengths[digit] : number);
    if constexpr (digit > 0) spell<digit - 1>(number / lengths[digit]);
  }

  tuple<Place<Ranges>...> starts;
  array<ptrdiff_t, sizeof...(Ranges)> lengths{};
};

template <class... Ranges>
constexpr Product<Ranges...> start_product(Ranges&... each) {
  const tuple<Place<Ranges>...> starts{Place<Ranges>(each)...};
  return {{starts}, starts, {stand_in_::length_of(each)...}};
}

/// Stretches of `width` items that start `step` apart. The last may be as short as `least`.
template <class Range>
struct Window {
  using Value = subrange<iterator_t<Range>>;
  static constexpr bool indexed = random_access_range<Range> && sized_range<Range>;

  constexpr Value read() const { return {place.at, ranges::next(place.at, width, place.end)}; }
  constexpr bool done() const { return ranges::next(place.at, least - 1, place.end) == place.end; }
  constexpr bool operator==(const Window& other) const { return index == other.index; }
  constexpr ptrdiff_t distance_to(const Window& other) const { return other.index - index; }

  constexpr void next() {
    ranges::advance(place.at, step, place.end);
    ++index;
  }
  constexpr void previous()
    requires indexed
  {
    jump(-1);
  }
  constexpr void jump(ptrdiff_t steps)
    requires indexed
  {
    place.at += std::min((index + steps) * step, length) - std::min(index * step, length);
    index += steps;
  }
  constexpr ptrdiff_t left() const
    requires sized_range<Range>
  {
    return (length < least ? 0 : ((length - least) / step) + 1) - index;
  }

  Place<Range> place;
  ptrdiff_t length = 0;
  ptrdiff_t width = 0;
  ptrdiff_t step = 0;
  ptrdiff_t least = 0;
  ptrdiff_t index = 0;
};

/// The longest stretches in which every two neighbours belong together.
template <class Range, class Together>
struct Run {
  using Value = subrange<iterator_t<Range>>;

  constexpr Value read() const { return {first, last.at}; }
  constexpr bool done() const { return first == last.end; }
  constexpr bool operator==(const Run& other) const { return first == other.first; }

  constexpr void next() {
    first = last.at;
    if (last.done()) return;
    for (auto before = last.at++; !last.done() && std::invoke(*together, *before, *last.at);) {
      before = last.at++;
    }
  }

  Place<Range> last;
  const Together* together = nullptr;
  iterator_t<Range> first{};
};

}  // namespace std::ranges::stand_in_
