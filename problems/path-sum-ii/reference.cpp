// Walks every path, and carries the part of the sum that is missing. Nothing can be pruned: a
// value further down may be negative or positive, so any sum can still come right.
// Time: O(n) for n nodes, plus copying the answers. Space: O(height) beyond the answer.
class Solution {
 public:
  vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
    walk(root, targetSum);
    return std::move(paths_);
  }

 private:
  void walk(const TreeNode* node, int missing) {
    if (node == nullptr) return;

    path_.push_back(node->val);  // choose
    missing -= node->val;
    const bool is_leaf = node->left == nullptr && node->right == nullptr;
    if (is_leaf && missing == 0) paths_.push_back(path_);
    walk(node->left, missing);  // explore
    walk(node->right, missing);
    path_.pop_back();  // undo: `missing` is this call's own copy
  }

  vector<int> path_;
  vector<vector<int>> paths_;
};
