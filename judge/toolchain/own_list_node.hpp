#pragma once

#include <string_view>

#include "base/text.hpp"

// Only the compiler can tell whether a file defines ListNode itself; see sdk/list_node.hpp.
namespace judge::toolchain {

constexpr const char* list_node_header = "sdk/list_node.hpp";
constexpr const char* own_list_node_flag = "-DJUDGE_OWN_LIST_NODE_";

/// True if the file clashed with the predefined ListNode, and needs `own_list_node_flag`.
inline bool defines_list_node(std::string_view diagnostics) {
  while (!diagnostics.empty()) {
    const std::string_view line = take_piece(diagnostics, '\n');
    if (contains(line, list_node_header) && contains(line, "note: previous")) return true;
  }
  return false;
}

}  // namespace judge::toolchain
