// Mistake: the path is never cut back, so it keeps the nodes of earlier branches.
// Verdict: WA
class Solution {
 public:
  vector<string> binaryTreePaths(TreeNode* root) {
    walk(root);
    return paths_;
  }

 private:
  void walk(const TreeNode* node) {
    if (node == nullptr) return;
    path_ += to_string(node->val);
    if (node->left == nullptr && node->right == nullptr) {
      paths_.push_back(path_);
    } else {
      path_ += "->";
      walk(node->left);
      walk(node->right);
    }
  }

  string path_;
  vector<string> paths_;
};
