// Mistake: one node serves as the root of every pair, so each pair overwrites the one before.
// Verdict: WA
class Solution {
 public:
  vector<TreeNode*> generateTrees(int n) { return trees_of(1, n); }

 private:
  const vector<TreeNode*>& trees_of(int low, int high) {
    vector<TreeNode*>& trees = known_[{low, high}];
    if (!trees.empty()) return trees;

    if (low > high) trees.push_back(nullptr);
    for (int root = low; root <= high; ++root) {
      const vector<TreeNode*>& lefts = trees_of(low, root - 1);
      const vector<TreeNode*>& rights = trees_of(root + 1, high);
      auto* node = new TreeNode(root);
      for (TreeNode* left : lefts) {
        for (TreeNode* right : rights) {
          node->left = left;
          node->right = right;
          trees.push_back(node);
        }
      }
    }
    return trees;
  }

  map<pair<int, int>, vector<TreeNode*>> known_;
};
