// Mistake: the undo removes one character of the value, but a value can have up to four.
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
      path_.resize(path_.size() - 2);
    }
    path_.pop_back();
  }

  string path_;
  vector<string> paths_;
};
