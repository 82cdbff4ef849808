// Grows the trees one value at a time. The new value is the largest, so it goes somewhere on the
// right edge, and takes the rest of that edge as its left subtree.
// Time and space: O(n * Catalan(n)).
// Verdict: AC
class Solution {
 public:
  vector<TreeNode*> generateTrees(int n) {
    vector<TreeNode*> trees{nullptr};
    for (int value = 1; value <= n; ++value) {
      vector<TreeNode*> larger;
      for (TreeNode* tree : trees) {
        for (TreeNode* grown : with_largest(tree, value)) larger.push_back(grown);
      }
      trees = std::move(larger);
    }
    return trees;
  }

 private:
  // Copies the nodes above the new one, so `tree` stays as it is.
  static vector<TreeNode*> with_largest(TreeNode* tree, int value) {
    vector<TreeNode*> grown{new TreeNode(value, tree, nullptr)};
    if (tree == nullptr) return grown;
    for (TreeNode* right : with_largest(tree->right, value)) {
      grown.push_back(new TreeNode(tree->val, tree->left, right));
    }
    return grown;
  }
};
