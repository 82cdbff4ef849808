#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int n) { require_between("n", n, 1, 8); }

  // The rest of the domain: the others are in sample.txt and hidden.txt.
  static void generate(Cases& cases, Random& /*random*/) {
    for (const int n : {4, 6, 7}) cases.hidden(text("up-to-", n), n);
  }

  static Input random_input(Random& random, int size) {
    return random.between(1, std::min(size + 1, 8));
  }

  static Input growth_input(int n) { return n; }

  static void check(int n, const std::vector<TreeNode*>& trees) {
    std::vector<int> all_values(n);
    std::iota(all_values.begin(), all_values.end(), 1);
    for (const TreeNode* tree : trees) {
      std::vector<int> values = values_of(tree);
      std::ranges::sort(values);
      require(values == all_values, "the tree ", tree, " does not hold each of 1 to ", n, " once");
      check_order(tree, tree, 0, n + 1);
    }
  }

  // The ancestors of `node` require it to lie strictly between `above` and `below`.
  static void check_order(const TreeNode* tree, const TreeNode* node, int above, int below) {
    if (node == nullptr) return;
    if (node->val < above || node->val > below) {
      const bool too_small = node->val < above;
      require(false, "in the tree ", tree, ", ", node->val, " is in the ",
              too_small ? "right" : "left", " subtree of ", too_small ? above : below);
    }
    check_order(tree, node->left, above, node->val);
    check_order(tree, node->right, node->val, below);
  }
};
