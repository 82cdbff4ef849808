// Mistake: a sum above the target is pruned, though a negative value can bring it back.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
    walk(root, targetSum);
    return std::move(paths_);
  }

 private:
  void walk(const TreeNode* node, int missing) {
    if (node == nullptr || node->val > missing) return;

    path_.push_back(node->val);
    missing -= node->val;
    const bool is_leaf = node->left == nullptr && node->right == nullptr;
    if (is_leaf && missing == 0) paths_.push_back(path_);
    walk(node->left, missing);
    walk(node->right, missing);
    path_.pop_back();
  }

  vector<int> path_;
  vector<vector<int>> paths_;
};
