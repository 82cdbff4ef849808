#pragma once

#include <string>
#include <vector>

// The containers that nearly every solution uses. With `extern` a solution only refers to them;
// without, the runner defines them, optimised, once.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define JUDGE_VECTOR_(linkage, Item)                                     \
  linkage template struct std::_Vector_base<Item, std::allocator<Item>>; \
  linkage template class std::vector<Item>;

#define JUDGE_COMMON_TEMPLATES_(linkage)          \
  linkage template class std::basic_string<char>; \
  linkage template class std::vector<bool>;       \
  JUDGE_VECTOR_(linkage, int)                     \
  JUDGE_VECTOR_(linkage, char)                    \
  JUDGE_VECTOR_(linkage, std::string)             \
  JUDGE_VECTOR_(linkage, std::vector<int>)        \
  JUDGE_VECTOR_(linkage, std::vector<char>)       \
  JUDGE_VECTOR_(linkage, std::vector<std::string>)
// NOLINTEND(bugprone-macro-parentheses)
