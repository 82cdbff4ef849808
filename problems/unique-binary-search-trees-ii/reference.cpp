// Tries each value as the root, and joins every left subtree to every right one. A call returns
// its trees and changes none, so there is nothing to undo, and subtrees can be shared.
// Time and space: O(Catalan(n)), with one new node for each tree of each range.
class Solution {
 public:
  vector<TreeNode*> generateTrees(int n) { return trees_of(1, n); }

 private:
  const vector<TreeNode*>& trees_of(int low, int high) {
    // The trees depend on the range alone. Every range has one, so an empty list means unknown.
    vector<TreeNode*>& trees = known_[{low, high}];
    if (!trees.empty()) return trees;

    if (low > high) trees.push_back(nullptr);                    // The empty tree.
    for (int root = low; root <= high; ++root) {                 // choose
      const vector<TreeNode*>& lefts = trees_of(low, root - 1);  // explore
      const vector<TreeNode*>& rights = trees_of(root + 1, high);
      for (TreeNode* left : lefts) {
        for (TreeNode* right : rights) trees.push_back(new TreeNode(root, left, right));
      }
    }
    return trees;
  }

  // Adding to a map moves none of its entries, so the references above stay valid.
  map<pair<int, int>, vector<TreeNode*>> known_;
};
