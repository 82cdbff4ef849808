// Mistake: the call returns as soon as it records a path, so that leaf stays in the list.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
    walk(root, targetSum);
    return std::move(paths_);
  }

 private:
  void walk(const TreeNode* node, int missing) {
    if (node == nullptr) return;

    path_.push_back(node->val);
    missing -= node->val;
    const bool is_leaf = node->left == nullptr && node->right == nullptr;
    if (is_leaf && missing == 0) {
      paths_.push_back(path_);
      return;
    }
    walk(node->left, missing);
    walk(node->right, missing);
    path_.pop_back();
  }

  vector<int> path_;
  vector<vector<int>> paths_;
};
