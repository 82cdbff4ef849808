// Given: struct TreeNode { int val; TreeNode* left; TreeNode* right; }, with the constructors
// TreeNode(), TreeNode(val) and TreeNode(val, left, right).
class Solution {
 public:
  vector<TreeNode*> generateTrees(int n) {
    // Your code goes here.
    return {};
  }
};
