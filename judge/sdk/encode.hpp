#pragma once

#include <string>
#include <vector>

#include "sdk/tree_node.hpp"
#include "sdk/value.hpp"

// Canonical text straight from C++ values. Writing stops soon after `max_payload_bytes`, which
// also ends the walk of a tree that has a cycle.
namespace judge::sdk {

constexpr std::size_t max_payload_bytes = std::size_t{32} << 20;

inline void write(std::string& out, int number) {
  write(out, static_cast<long long>(number));
}

inline void write(std::string& out, char letter) {
  write(out, std::string_view(&letter, 1));
}

inline void write(std::string& out, const char* text) {
  write(out, std::string_view(text));
}

inline void write(std::string& out, const TreeNode* root) {
  out += '[';
  std::size_t last_value_end = out.size();
  std::vector<const TreeNode*> level{root};
  while (!level.empty()) {
    std::vector<const TreeNode*> below;
    for (const TreeNode* node : level) {
      if (out.size() > max_payload_bytes) return;
      if (node == nullptr) {
        out += "null,";
        continue;
      }
      write(out, node->val);
      last_value_end = out.size();
      out += ',';
      below.push_back(node->left);
      below.push_back(node->right);
    }
    level.swap(below);
  }
  out.resize(last_value_end);
  out += ']';
}

template <class Item>
void write(std::string& out, const std::vector<Item>& items) {
  char separator = '[';
  for (const auto& item : items) {
    if (out.size() > max_payload_bytes) return;
    out += separator;
    separator = ',';
    write(out, item);
  }
  out += items.empty() ? "[]" : "]";
}

}  // namespace judge::sdk
