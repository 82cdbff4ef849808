// Walks down the tree with one shared string, and cuts it back on leaving a node.
// Time: O(n * h) for n nodes and height h, to copy the paths. Space: O(h) beyond the answer.
class Solution {
 public:
  vector<string> binaryTreePaths(TreeNode* root) {
    walk(root);
    return paths_;
  }

 private:
  void walk(const TreeNode* node) {
    if (node == nullptr) return;
    // Values differ in width, so the undo needs the old length.
    const size_t length = path_.size();

    path_ += to_string(node->val);  // choose
    if (node->left == nullptr && node->right == nullptr) {
      paths_.push_back(path_);
    } else {
      path_ += "->";
      walk(node->left);  // explore
      walk(node->right);
    }
    path_.resize(length);  // undo
  }

  string path_;
  vector<string> paths_;
};
