// Mistake: a set keeps one copy of paths that read the same, though each leaf has its own.
// Verdict: WA
class Solution {
 public:
  vector<string> binaryTreePaths(TreeNode* root) {
    walk(root);
    return {paths_.begin(), paths_.end()};
  }

 private:
  void walk(const TreeNode* node) {
    if (node == nullptr) return;
    const size_t length = path_.size();

    path_ += to_string(node->val);
    if (node->left == nullptr && node->right == nullptr) {
      paths_.insert(path_);
    } else {
      path_ += "->";
      walk(node->left);
      walk(node->right);
    }
    path_.resize(length);
  }

  string path_;
  set<string> paths_;
};
