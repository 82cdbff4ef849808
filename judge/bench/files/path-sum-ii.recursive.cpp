class Solution {
public:
    vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
        vector<vector<int>> paths;
        vector<int> path;
        findPaths(root, targetSum, path, paths);
        return paths;
    }
private:
    void findPaths(TreeNode* node, int remaining, vector<int>& path, vector<vector<int>>& paths) {
        if (node == nullptr) return;
        path.push_back(node->val);
        remaining -= node->val;
        if (!node->left && !node->right && remaining == 0) paths.push_back(path);
        findPaths(node->left, remaining, path, paths);
        findPaths(node->right, remaining, path, paths);
        path.pop_back();
    }
};
