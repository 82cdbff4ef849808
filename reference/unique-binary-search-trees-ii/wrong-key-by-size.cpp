// Mistake: the trees are remembered by the size of the range, but ranges of one size hold different
// values.
// Verdict: WA
class Solution {
 public:
  vector<TreeNode*> generateTrees(int n) { return trees_of(1, n); }

 private:
  const vector<TreeNode*>& trees_of(int low, int high) {
    vector<TreeNode*>& trees = known_[high - low + 1];
    if (!trees.empty()) return trees;

    if (low > high) trees.push_back(nullptr);
    for (int root = low; root <= high; ++root) {
      const vector<TreeNode*>& lefts = trees_of(low, root - 1);
      const vector<TreeNode*>& rights = trees_of(root + 1, high);
      for (TreeNode* left : lefts) {
        for (TreeNode* right : rights) trees.push_back(new TreeNode(root, left, right));
      }
    }
    return trees;
  }

  map<int, vector<TreeNode*>> known_;
};
