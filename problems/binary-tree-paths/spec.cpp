#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const TreeNode* root) {
    const std::vector<int> values = values_of(root);
    require_between("the number of nodes", values.size(), 1, 100);
    require_each_between("the tree", values, -100, 100);
  }

  static void generate(Cases& cases, Random& random) {
    for (int count = 2; count <= 12; ++count) {
      cases.hidden(text("digits-", count), random.tree(random.values(count, 1, 9)));
      cases.hidden(text("repeats-", count), random.tree(random.values(count, -1, 0)));
      cases.hidden(text("any-values-", count), random.tree(random.values(count, -100, 100)));
    }
    for (const int count : {30, 60, 100}) {
      cases.hidden(text("any-values-", count), random.tree(random.values(count, -100, 100)));
    }
    cases.hidden("most-leaves", complete(random.values(100, -100, 100)));
    cases.hidden("all-paths-equal", complete(std::vector(63, 100)));
    cases.hidden("longest-path-left", chain(std::vector(100, -100), &TreeNode::left));
    cases.hidden("longest-path-right", chain(random.values(100, -100, 100), &TreeNode::right));
  }

  static Input random_input(Random& random, int size) {
    const int count = random.between(1, std::min(2 * size, 100));
    const int reach = random.pick(std::array{1, 9, 100});
    return random.tree(random.values(count, -reach, reach));
  }

  static double plain_steps(const TreeNode* root) {
    return 20 * static_cast<double>(values_of(root).size());
  }

  static Input growth_input(int n) { return complete(std::vector(n, 1)); }

  static void check(const TreeNode* root, const std::vector<std::string>& paths) {
    std::map<std::string, bool> ends_at_leaf;
    add_paths(root, "", ends_at_leaf);
    for (const std::string& path : paths) {
      require(ends_at_leaf.contains(path), '"', path, "\" is not a path down from the root");
      require(ends_at_leaf[path], '"', path, "\" ends at a node that has a child");
    }
  }

  static void add_paths(const TreeNode* node, const std::string& above,
                        std::map<std::string, bool>& ends_at_leaf) {
    if (node == nullptr) return;
    const std::string path = text(above, node->val);
    ends_at_leaf[path] |= node->left == nullptr && node->right == nullptr;
    add_paths(node->left, path + "->", ends_at_leaf);
    add_paths(node->right, path + "->", ends_at_leaf);
  }

  static TreeNode* complete(const std::vector<int>& values, std::size_t index = 0) {
    if (index >= values.size()) return nullptr;
    return new TreeNode(values[index], complete(values, 2 * index + 1),
                        complete(values, 2 * index + 2));
  }

  static TreeNode* chain(const std::vector<int>& values, TreeNode* TreeNode::* side) {
    TreeNode* top = nullptr;
    for (const int value : values) {
      auto* above = new TreeNode(value);
      above->*side = top;
      top = above;
    }
    return top;
  }
};
