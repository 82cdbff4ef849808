#pragma once

#include <cstdint>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sdk/tree_node.hpp"

namespace judge::sdk {

/// Gives the same numbers for a seed everywhere, which the standard distributions do not.
/// Draw once in a statement: compilers evaluate the arguments of a call in different orders.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_state_(seed) {}

  /// Both ends are included.
  int between(int low, int high) {
    if (low > high) throw std::invalid_argument("Random::between: low is above high");
    const auto count = static_cast<std::uint64_t>(static_cast<long long>(high) - low + 1);
    return static_cast<int>(low + static_cast<long long>(next() % count));
  }

  bool one_in(int count) { return between(1, count) == 1; }

  template <class Items>
  auto pick(const Items& items) {
    return items[between(0, static_cast<int>(items.size()) - 1)];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      std::swap(items[last], items[between(0, last)]);
    }
  }

  std::vector<int> values(int count, int low, int high) {
    std::vector<int> result(count);
    for (int& value : result) value = between(low, high);
    return result;
  }

  /// In random order.
  std::vector<int> distinct_values(int count, int low, int high) {
    if (count > static_cast<long long>(high) - low + 1) {
      throw std::invalid_argument("Random::distinct_values: the range is too small");
    }
    std::set<int> seen;
    std::vector<int> result;
    while (static_cast<int>(result.size()) < count) {
      const int value = between(low, high);
      if (seen.insert(value).second) result.push_back(value);
    }
    return result;
  }

  std::string word(int length, std::string_view alphabet) {
    std::string result(length, ' ');
    for (char& letter : result) letter = pick(alphabet);
    return result;
  }

  /// A tree of random shape with one node for each value.
  TreeNode* tree(const std::vector<int>& node_values) {
    TreeNode* root = nullptr;
    std::vector<TreeNode**> places{&root};
    for (const int value : node_values) {
      TreeNode**& place = places[between(0, static_cast<int>(places.size()) - 1)];
      auto* node = new TreeNode(value);
      *place = node;
      place = &node->left;
      places.push_back(&node->right);
    }
    return root;
  }

 private:
  // SplitMix64, whose output is good from any seed, small consecutive ones too.
  std::uint64_t next() {
    std::uint64_t bits = engine_state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t engine_state_;
};

}  // namespace judge::sdk
