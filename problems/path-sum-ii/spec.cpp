#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(const TreeNode* root, int target) {
    const std::vector<int> values = values_of(root);
    require_between("the number of nodes", values.size(), 0, 5000);
    require_each_between("the tree", values, -1000, 1000);
    require_between("targetSum", target, -1000, 1000);
  }

  static void generate(Cases& cases, Random& random) {
    for (int size = 2; size <= 12; ++size) {
      for (int round = 0; round < 5; ++round) cases.hidden("random", random_input(random, size));
    }
    // The sum climbs past a million and comes back, or misses the target by exactly 2^16.
    std::vector<int> values(1100, 1000);
    values.resize(2200, -1000);
    cases.hidden("far-above-and-back", {chain(values, &TreeNode::right), 0});
    cases.hidden("sum-beyond-16-bits", {chain(std::vector(66, 1000), &TreeNode::left), 464});

    cases.hidden("many-equal-paths", {random.tree(std::vector(200, 0)), 0});
    cases.hidden("largest-tree", {random.tree(random.values(5000, 0, 3)), 22});
    values = random.values(5000, 0, 1);
    values[0] = -1000;
    values[1] = -1000;
    const int total = std::accumulate(values.begin(), values.end(), 0);
    cases.hidden("deepest-tree", {chain(values, &TreeNode::left), total});
  }

  // The target is the sum of some path down from the root, which may stop early or be one off.
  static Input random_input(Random& random, int size) {
    const int most = std::min(3 * size, 5000);
    const int count = random.between(most / 4, most);
    const int reach = size > 4 && random.one_in(3) ? 1000 : random.between(1, 4);
    TreeNode* root = random.tree(random.values(count, -reach, reach));
    int target = 0;
    for (const TreeNode* node = root; node != nullptr;) {
      target += node->val;
      if (random.one_in(12)) break;
      const bool left = node->right == nullptr || (node->left != nullptr && random.one_in(2));
      node = left ? node->left : node->right;
    }
    if (random.one_in(3)) target += random.one_in(2) ? 1 : -1;
    return {root, std::clamp(target, -1000, 1000)};
  }

  static double plain_steps(const TreeNode* root, int /*target*/) {
    return 20 * static_cast<double>(values_of(root).size());
  }

  // A spine with a leaf at each joint. Every path fits, so the answer grows as n^2.
  static Input growth_input(int n) {
    TreeNode* top = n % 2 == 1 ? new TreeNode(0) : nullptr;
    for (int joint = 0; joint < n / 2; ++joint) top = new TreeNode(0, top, new TreeNode(0));
    return {top, 0};
  }

  static void check(const TreeNode* root, int target, const std::vector<std::vector<int>>& paths) {
    for (const auto& path : paths) {
      const std::vector<const TreeNode*> ends = ends_of(path, root);
      require(!ends.empty(), path, " is not a path down from the root");
      require(std::ranges::any_of(ends, is_leaf), path, " ends at a node that has a child");
      const int sum = std::accumulate(path.begin(), path.end(), 0);
      require(sum == target, path, " sums to ", sum, ", not ", target);
    }
  }

  static bool is_leaf(const TreeNode* node) {
    return node->left == nullptr && node->right == nullptr;
  }

  // Values repeat, so the same list can lead to several nodes.
  static std::vector<const TreeNode*> ends_of(const std::vector<int>& path, const TreeNode* root) {
    std::vector<const TreeNode*> ends;
    std::vector<const TreeNode*> below{root};
    for (const int value : path) {
      ends.clear();
      for (const TreeNode* node : below) {
        if (node != nullptr && node->val == value) ends.push_back(node);
      }
      below.clear();
      for (const TreeNode* node : ends) below.insert(below.end(), {node->left, node->right});
    }
    return ends;
  }

  static TreeNode* chain(const std::vector<int>& values, TreeNode* TreeNode::* side) {
    TreeNode* root = nullptr;
    TreeNode** place = &root;
    for (const int value : values) {
      *place = new TreeNode(value);
      place = &((*place)->*side);
    }
    return root;
  }
};
