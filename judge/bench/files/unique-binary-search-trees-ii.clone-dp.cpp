class Solution {
  static TreeNode* shifted(const TreeNode* t, int by) {
    return t ? new TreeNode(t->val + by, shifted(t->left, by), shifted(t->right, by)) : nullptr;
  }

 public:
  vector<TreeNode*> generateTrees(int n) {
    // bySize[k] holds all trees over 1..k
    vector<vector<TreeNode*>> bySize(n + 1);
    bySize[0].push_back(nullptr);
    for (int k = 1; k <= n; ++k)
      for (int root = 1; root <= k; ++root)
        for (TreeNode* left : bySize[root - 1])
          for (TreeNode* right : bySize[k - root])
            bySize[k].push_back(new TreeNode(root, left, shifted(right, root)));
    return bySize[n];
  }
};
