#pragma once

// What the guards in a checked copy of a solution call; source/guards.cpp writes them. Each gives
// back what it is given, so the copy means the same as long as no check fails.

#include <bitset>
#include <cstddef>
#include <iterator>
#include <type_traits>

#include "runtime/library_checks.hpp"

/// Defined in failed_checks.hpp.
extern "C" {
[[noreturn]] void judge_unset_read_(const char* name);
[[noreturn]] void judge_end_read_();
void judge_fill_unset_(void* object, std::size_t bytes);
void* judge_large_storage_(int site, std::size_t bytes, std::size_t alignment, const void* frame);
}

/// Chooses among the mutants of one module.
extern "C" int judge_variant_;

template <class Subscripted>
constexpr std::size_t judge_extent_ = std::extent_v<Subscripted>;
template <std::size_t bits>
constexpr std::size_t judge_extent_<std::bitset<bits>> = bits;

template <class Subscripted, class Index>
[[gnu::always_inline]] constexpr Index judge_index_(Index index) {
  using Whole = std::remove_cvref_t<Subscripted>;
  if constexpr (judge_extent_<Whole> > 0 && std::rank_v<Whole> <= 1 &&
                std::is_convertible_v<Index, std::size_t>) {
    const auto place = static_cast<std::size_t>(index);
    if (place >= judge_extent_<Whole>)
      judge_bad_index_(std::is_array_v<Whole> ? "array" : "bitset", place, judge_extent_<Whole>);
  }
  return index;
}

/// A number that has no value is given these bytes, over and over. No usual mask or filler is like
/// them. Any byte is a likely value of a small integer, so those go unwatched.
constexpr unsigned char judge_unset_bytes_[8] = {0x9D, 0xC6, 0x3B, 0xB5, 0x9D, 0xC6, 0x3B, 0xB5};

template <class Number>
constexpr bool judge_is_watched_ = std::is_arithmetic_v<Number> && sizeof(Number) <= 8 &&
                                   (sizeof(Number) >= 4 || std::is_same_v<Number, char>);

template <class Declared>
[[gnu::always_inline]] constexpr Declared judge_unset_value_() {
  std::remove_cv_t<Declared> value{};
  if (!std::is_constant_evaluated()) __builtin_memcpy(&value, judge_unset_bytes_, sizeof value);
  return value;
}

[[gnu::always_inline]] constexpr void judge_unset_(void* object, std::size_t bytes) {
  if (!std::is_constant_evaluated()) judge_fill_unset_(object, bytes);
}

template <class Object>
[[gnu::always_inline]] constexpr Object&& judge_read_(Object&& object, const char* name) {
  using Number = std::remove_cvref_t<Object>;
  if constexpr (judge_is_watched_<Number>) {
    if (!std::is_constant_evaluated() && object == judge_unset_value_<Number>())
      judge_unset_read_(name);
  }
  return static_cast<Object&&>(object);
}

/// The end of a map or set is its tree's header: the only red node that is its parent's parent.
template <class Node>
bool judge_is_header_(const Node* node) {
  return node->_M_color == 0 && (node->_M_parent == nullptr || node->_M_parent->_M_parent == node);
}

template <class Iterator>
bool judge_is_end_(const Iterator& place) {
  if constexpr (requires { place._M_node->_M_color; }) {
    return judge_is_header_(place._M_node);
  } else if constexpr (requires { place._M_cur->_M_nxt; }) {
    return place._M_cur == nullptr;
  } else if constexpr (requires { place.base()._M_node->_M_color; }) {
    // A reversed iterator is at its end when it stands on the leftmost node.
    const auto* header = place.base()._M_node;
    while (!judge_is_header_(header)) header = header->_M_parent;
    return header->_M_left == place.base()._M_node;
  } else {
    return false;
  }
}

template <class Iterator>
Iterator&& judge_item_(Iterator&& place) {
  if (judge_is_end_(place)) judge_end_read_();
  return static_cast<Iterator&&>(place);
}

/// The sanitizer would mark all of a large local, on every call, however little of it is used.
template <class Reference>
Reference judge_large_(int site, const void* frame) {
  using Object = std::remove_reference_t<Reference>;
  return *static_cast<Object*>(judge_large_storage_(site, sizeof(Object), alignof(Object), frame));
}
