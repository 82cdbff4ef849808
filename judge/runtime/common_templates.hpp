#pragma once

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

// The containers and algorithms that nearly every solution uses. With `extern` a solution only
// refers to them; without, the runner defines them, optimised, once.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define JUDGE_VECTOR_(linkage, Item)                                             \
  linkage template struct std::_Vector_base<Item, std::allocator<Item>>;         \
  linkage template class std::vector<Item>;                                      \
  linkage template class __gnu_cxx::__normal_iterator<Item*, std::vector<Item>>; \
  linkage template class __gnu_cxx::__normal_iterator<const Item*, std::vector<Item>>;

#define JUDGE_ALGORITHMS_(linkage, Place, Item)                          \
  linkage template Place std::find(Place, Place, const Item&);           \
  linkage template std::ptrdiff_t std::count(Place, Place, const Item&); \
  linkage template Place std::max_element(Place, Place);                 \
  linkage template Place std::min_element(Place, Place);                 \
  linkage template void std::reverse(Place, Place);                      \
  linkage template bool std::next_permutation(Place, Place);             \
  linkage template int std::accumulate(Place, Place, int);

#define JUDGE_COMMON_TEMPLATES_(linkage)                      \
  linkage template class std::basic_string<char>;             \
  linkage template class std::vector<bool>;                   \
  JUDGE_VECTOR_(linkage, int)                                 \
  JUDGE_VECTOR_(linkage, char)                                \
  JUDGE_VECTOR_(linkage, std::string)                         \
  JUDGE_VECTOR_(linkage, std::vector<int>)                    \
  JUDGE_VECTOR_(linkage, std::vector<char>)                   \
  JUDGE_VECTOR_(linkage, std::vector<std::string>)            \
  JUDGE_ALGORITHMS_(linkage, std::vector<int>::iterator, int) \
  JUDGE_ALGORITHMS_(linkage, std::string::iterator, char)
// NOLINTEND(bugprone-macro-parentheses)
