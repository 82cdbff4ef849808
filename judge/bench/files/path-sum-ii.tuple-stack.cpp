class Solution {
public:
    vector<vector<int>> pathSum(TreeNode* root, int targetSum) {
        if (!root) return {};
        vector<vector<int>> res;
        vector<int> trail;
        stack<tuple<TreeNode*, int, int>> st; // node, depth, sum above it
        st.emplace(root, 0, 0);
        while (st.size()) {
            auto [node, depth, sum] = st.top();
            st.pop();
            trail.resize(depth);
            trail.push_back(node->val);
            sum += node->val;
            if (node->right) st.emplace(node->right, depth + 1, sum);
            if (node->left) st.emplace(node->left, depth + 1, sum);
            if (!node->left and !node->right and sum == targetSum) res.push_back(trail);
        }
        return res;
    }
};
