// Mistake: each order of insertion gives a tree, but 2, 1, 3 and 2, 3, 1 give the same one.
// Verdict: WA
class Solution {
 public:
  vector<TreeNode*> generateTrees(int n) {
    vector<int> values(n);
    iota(values.begin(), values.end(), 1);
    vector<TreeNode*> trees;
    do {
      TreeNode*& root = trees.emplace_back();
      for (const int value : values) {
        TreeNode** place = &root;
        while (*place != nullptr)
          place = value < (*place)->val ? &(*place)->left : &(*place)->right;
        *place = new TreeNode(value);
      }
    } while (next_permutation(values.begin(), values.end()));
    return trees;
  }
};
