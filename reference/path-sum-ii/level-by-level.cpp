// No recursion: visits the nodes level by level, and notes the parent and the sum of each. A path
// is built only for a leaf that fits, by climbing back to the root.
// Time: O(n) for n nodes, plus the size of the answer. Space: O(n) beyond the answer.
// Verdict: AC
class Solution {
 public:
  vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
    vector<vector<int>> paths;
    vector<Visit> visits;
    if (root != nullptr) visits.push_back({root, -1, root->val});
    for (int index = 0; index < ssize(visits); ++index) {
      const Visit here = visits[index];
      for (const TreeNode* child : {here.node->left, here.node->right}) {
        if (child != nullptr) visits.push_back({child, index, here.sum + child->val});
      }
      if (here.node->left != nullptr || here.node->right != nullptr) continue;
      if (here.sum != targetSum) continue;
      vector<int>& path = paths.emplace_back();
      for (int at = index; at != -1; at = visits[at].parent) path.push_back(visits[at].node->val);
      ranges::reverse(path);
    }
    return paths;
  }

 private:
  struct Visit {
    const TreeNode* node;
    int parent;
    int sum;
  };
};
