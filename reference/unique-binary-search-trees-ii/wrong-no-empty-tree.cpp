// Mistake: an empty range gives no tree instead of the null one, so there is never a pair to join.
// Verdict: WA
class Solution {
 public:
  vector<TreeNode*> generateTrees(int n) { return trees_of(1, n); }

 private:
  const vector<TreeNode*>& trees_of(int low, int high) {
    vector<TreeNode*>& trees = known_[{low, high}];
    if (!trees.empty()) return trees;

    for (int root = low; root <= high; ++root) {
      const vector<TreeNode*>& lefts = trees_of(low, root - 1);
      const vector<TreeNode*>& rights = trees_of(root + 1, high);
      for (TreeNode* left : lefts) {
        for (TreeNode* right : rights) trees.push_back(new TreeNode(root, left, right));
      }
    }
    return trees;
  }

  map<pair<int, int>, vector<TreeNode*>> known_;
};
