// Mistake: a path is recorded at each missing child, so twice at a leaf, and once at a node with
// one child.
// Verdict: WA
class Solution {
 public:
  vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
    walk(root, targetSum);
    return std::move(paths_);
  }

 private:
  void walk(const TreeNode* node, int missing) {
    if (node == nullptr) {
      if (missing == 0) paths_.push_back(path_);
      return;
    }

    path_.push_back(node->val);
    missing -= node->val;
    walk(node->left, missing);
    walk(node->right, missing);
    path_.pop_back();
  }

  vector<int> path_;
  vector<vector<int>> paths_;
};
