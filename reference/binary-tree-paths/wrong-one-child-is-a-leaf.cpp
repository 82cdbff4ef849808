// Mistake: a node that lacks either child is taken for a leaf.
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
    const size_t length = path_.size();

    path_ += to_string(node->val);
    if (node->left == nullptr || node->right == nullptr) {
      paths_.push_back(path_);
    } else {
      path_ += "->";
      walk(node->left);
      walk(node->right);
    }
    path_.resize(length);
  }

  string path_;
  vector<string> paths_;
};
