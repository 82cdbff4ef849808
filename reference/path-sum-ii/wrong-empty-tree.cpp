// Mistake: the children are tested for null, but the root is not.
// Verdict: RE
class Solution {
 public:
  vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
    walk(root, targetSum);
    return std::move(paths_);
  }

 private:
  void walk(const TreeNode* node, int missing) {
    path_.push_back(node->val);
    missing -= node->val;
    const bool is_leaf = node->left == nullptr && node->right == nullptr;
    if (is_leaf && missing == 0) paths_.push_back(path_);
    if (node->left != nullptr) walk(node->left, missing);
    if (node->right != nullptr) walk(node->right, missing);
    path_.pop_back();
  }

  vector<int> path_;
  vector<vector<int>> paths_;
};
