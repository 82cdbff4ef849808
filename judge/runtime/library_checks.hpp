#pragma once

// Checks inside the standard library, for the checked build. Its own assertions do not say which
// index was wrong, and it has none for vector<bool> or for the order given to a sort. This must
// come before any other standard header.

#include <bits/c++config.h>

/// Defined in failed_checks.hpp.
extern "C" {
[[noreturn]] void judge_bad_index_(const char* function, std::size_t index, std::size_t size);
[[noreturn]] void judge_failed_assertion_(const char* condition);
[[noreturn]] void judge_bad_order_();
}

#ifdef _GLIBCXX_ASSERTIONS

#include <debug/debug.h>

/// Sorting with an order such as <= runs off the range. Other algorithms put up with one.
constexpr bool judge_sorts_(const char* function) {
  return __builtin_strcmp(function, "sort") == 0 ||
         __builtin_strcmp(function, "stable_sort") == 0 ||
         __builtin_strcmp(function, "nth_element") == 0;
}

#undef __glibcxx_requires_irreflexive
#undef __glibcxx_requires_irreflexive_pred
// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses)
#define __glibcxx_requires_irreflexive_pred(first, last, before)        \
  if constexpr (judge_sorts_(__func__) && requires { last - first; }) { \
    if (last - first > 1 && before(*first, *first)) judge_bad_order_(); \
  }
#define __glibcxx_requires_irreflexive(first, last) \
  __glibcxx_requires_irreflexive_pred(first, last,  \
                                      [](auto&& one, auto&& same) { return one < same; })
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

#define JUDGE_CHECK_INDEX_(index, allowed) \
  if (!(allowed)) judge_bad_index_(__PRETTY_FUNCTION__, index, this->size())

#undef __glibcxx_requires_subscript
// NOLINTNEXTLINE(bugprone-reserved-identifier)
#define __glibcxx_requires_subscript(index) JUDGE_CHECK_INDEX_(index, (index) < this->size())

// A string has only a general assertion, so that is replaced while <string> is read. In its
// operator[] the two names below are the index and the size; elsewhere they find these stand-ins.
// NOLINTBEGIN(bugprone-reserved-identifier)
constexpr std::size_t __pos = 0;
constexpr std::size_t _M_string_length = 0;
template <class Index>
constexpr std::size_t judge_as_index_(const Index& index) {
  if constexpr (__is_same(Index, std::size_t)) return index;
  return 0;
}
#pragma push_macro("__glibcxx_assert")
#undef __glibcxx_assert
#define __glibcxx_assert(condition)                                                                \
  do {                                                                                             \
    if (condition) break;                                                                          \
    if (__builtin_strcmp(#condition, "__pos <= size()") != 0) judge_failed_assertion_(#condition); \
    judge_bad_index_("string", judge_as_index_(__pos), _M_string_length);                          \
  } while (false)
// NOLINTEND(bugprone-reserved-identifier)

#include <string>

#pragma pop_macro("__glibcxx_assert")

#include <vector>

#if _GLIBCXX_RELEASE >= 12
#define JUDGE_VECTOR_CONSTEXPR_ constexpr
#else
#define JUDGE_VECTOR_CONSTEXPR_ inline
#endif

template <>
JUDGE_VECTOR_CONSTEXPR_ auto std::vector<bool>::operator[](size_type index) -> reference {
  JUDGE_CHECK_INDEX_(index, index < size());
  return begin()[static_cast<difference_type>(index)];
}

template <>
JUDGE_VECTOR_CONSTEXPR_ bool std::vector<bool>::operator[](size_type index) const {
  JUDGE_CHECK_INDEX_(index, index < size());
  return begin()[static_cast<difference_type>(index)];
}

#endif
