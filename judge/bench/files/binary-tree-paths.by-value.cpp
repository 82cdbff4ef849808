/**
 * Definition for a binary tree node.
 * struct TreeNode {
 *     int val;
 *     TreeNode *left;
 *     TreeNode *right;
 * };
 */
class Solution {
public:
    void walk(TreeNode* root, string s, vector<string>& ans){
        if(root==NULL) return;
        s+=to_string(root->val);
        if(!root->left && !root->right){
            ans.push_back(s);
            return;
        }
        walk(root->left,s+"->",ans);
        walk(root->right,s+"->",ans);
    }
    vector<string> binaryTreePaths(TreeNode* root) {
        vector<string> ans;
        walk(root,"",ans);
        return ans;
    }
};
