#pragma once

// Subscript checks for the checked builds. The library's own assertions do not say which index
// was wrong, and it has none for vector<bool> or bitset, where the sanitizer sees nothing either
// until the index leaves the last word. This must come before any other standard header.

#ifdef _GLIBCXX_ASSERTIONS

#include <bits/c++config.h>
#include <debug/assertions.h>

/// Defined in failed_checks.hpp.
extern "C" [[noreturn]] void judge_bad_index_(const char* function, std::size_t index,
                                              std::size_t size);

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
extern "C" [[noreturn]] void judge_failed_assertion_(const char* condition);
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

/// The judge puts this around subscripts of what may be a built-in array. A whole row one past
/// the end is left alone: it is a common way to write the end of a range.
template <class Subscripted, class Index>
[[gnu::always_inline]] constexpr Index judge_index_(Index index) {
  using Array = std::remove_reference_t<Subscripted>;
  if constexpr (std::rank_v<Array> == 1 && std::extent_v<Array> > 0 && std::is_integral_v<Index>) {
    const auto place = static_cast<std::size_t>(index);
    if (place >= std::extent_v<Array>) judge_bad_index_("array", place, std::extent_v<Array>);
  }
  return index;
}

#include <bitset>

// A member cannot be specialised for all sizes at once; these are the sizes of a machine word.
#if _GLIBCXX_RELEASE >= 13 && __cplusplus > 202002L
#define JUDGE_BITSET_CONSTEXPR_ constexpr
#else
#define JUDGE_BITSET_CONSTEXPR_ inline
#endif
#define JUDGE_CHECK_BITSET_(bits)                                                           \
  template <>                                                                               \
  JUDGE_BITSET_CONSTEXPR_ auto std::bitset<(bits)>::operator[](size_t index) -> reference { \
    JUDGE_CHECK_INDEX_(index, index < size());                                              \
    return reference(*this, index);                                                         \
  }                                                                                         \
  template <>                                                                               \
  constexpr bool std::bitset<(bits)>::operator[](size_t index) const {                      \
    JUDGE_CHECK_INDEX_(index, index < size());                                              \
    return _Unchecked_test(index);                                                          \
  }
#define JUDGE_CHECK_4_BITSETS_(from) \
  JUDGE_CHECK_BITSET_((from) + 1)    \
  JUDGE_CHECK_BITSET_((from) + 2) JUDGE_CHECK_BITSET_((from) + 3) JUDGE_CHECK_BITSET_((from) + 4)
#define JUDGE_CHECK_16_BITSETS_(from) \
  JUDGE_CHECK_4_BITSETS_(from)        \
  JUDGE_CHECK_4_BITSETS_((from) + 4)  \
  JUDGE_CHECK_4_BITSETS_((from) + 8) JUDGE_CHECK_4_BITSETS_((from) + 12)
JUDGE_CHECK_16_BITSETS_(0)
JUDGE_CHECK_16_BITSETS_(16)
JUDGE_CHECK_16_BITSETS_(32)
JUDGE_CHECK_16_BITSETS_(48)

#endif
