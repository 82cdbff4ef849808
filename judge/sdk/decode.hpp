#pragma once

#include <string>
#include <vector>

#include "sdk/tree_node.hpp"
#include "sdk/value.hpp"

// C++ values from Values. The judge has checked each Value against its type before it gets here.
namespace judge::sdk {

inline void read(const Value& value, bool& out) {
  out = value.number != 0;
}

inline void read(const Value& value, int& out) {
  out = static_cast<int>(value.number);
}

inline void read(const Value& value, long long& out) {
  out = value.number;
}

inline void read(const Value& value, char& out) {
  out = value.text[0];
}

inline void read(const Value& value, std::string& out) {
  out = std::string(value.text);
}

/// Nodes come from `new`, since a solution may delete them. The judge never frees them, since a
/// solution may also share them.
inline void read(const Value& value, TreeNode*& root) {
  root = nullptr;
  std::vector<TreeNode**> places{&root};
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    if (value.items[index].kind == Value::Kind::null) continue;
    auto* node = new TreeNode(static_cast<int>(value.items[index].number));
    *places[index] = node;
    places.push_back(&node->left);
    places.push_back(&node->right);
  }
}

template <class Item>
void read(const Value& value, std::vector<Item>& out) {
  out = std::vector<Item>(value.items.size());
  for (std::size_t index = 0; index < out.size(); ++index) {
    Item item{};
    read(value.items[index], item);
    out[index] = std::move(item);
  }
}

}  // namespace judge::sdk
