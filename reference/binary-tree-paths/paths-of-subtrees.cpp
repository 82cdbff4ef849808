// No shared state: the paths of a tree are those of its subtrees, each with the root in front.
// Time: O(n * h^2) for n nodes and height h, as each level copies them again. Space: O(n * h).
// Verdict: AC
class Solution {
 public:
  vector<string> binaryTreePaths(TreeNode* root) {
    vector<string> paths;
    for (TreeNode* child : {root->left, root->right}) {
      if (child == nullptr) continue;
      for (const string& below : binaryTreePaths(child)) {
        paths.push_back(to_string(root->val) + "->" + below);
      }
    }
    if (paths.empty()) paths.push_back(to_string(root->val));
    return paths;
  }
};
