#pragma once

#include <string_view>
#include <vector>

// The items of a list in canonical text, without copying or parsing them. Any other text gives
// some pieces of itself, safely.
namespace judge::kit {

template <class Visit>
void for_each_item(std::string_view list, Visit visit) {
  std::size_t start = 1;
  int depth = 0;
  for (std::size_t at = 1; at + 1 < list.size(); ++at) {
    const char letter = list[at];
    if (letter == '"') {
      for (++at; at < list.size() && list[at] != '"'; ++at) at += list[at] == '\\' ? 1 : 0;
    } else if (letter == ',' && depth == 0) {
      visit(list.substr(start, at - start));
      start = at + 1;
    }
    depth += (letter == '[' ? 1 : 0) - (letter == ']' ? 1 : 0);
  }
  if (list.size() > 2) visit(list.substr(start, list.size() - 1 - start));
}

inline std::vector<std::string_view> list_items(std::string_view list) {
  std::vector<std::string_view> items;
  for_each_item(list, [&](std::string_view item) { items.push_back(item); });
  return items;
}

}  // namespace judge::kit
