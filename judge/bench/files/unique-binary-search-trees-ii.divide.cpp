class Solution {
public:
    vector<TreeNode*> build(int start, int end) {
        if (start > end) return {nullptr};
        vector<TreeNode*> trees;
        for (int i = start; i <= end; i++) {
            vector<TreeNode*> lefts = build(start, i - 1);
            vector<TreeNode*> rights = build(i + 1, end);
            for (auto l : lefts) {
                for (auto r : rights) {
                    TreeNode* root = new TreeNode(i);
                    root->left = l;
                    root->right = r;
                    trees.push_back(root);
                }
            }
        }
        return trees;
    }
    vector<TreeNode*> generateTrees(int n) {
        return build(1, n);
    }
};
