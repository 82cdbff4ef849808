#include <queue>
#include <sstream>

class Solution {
 public:
  vector<string> binaryTreePaths(TreeNode* root) {
    vector<string> paths;
    unordered_map<TreeNode*, TreeNode*> parent{{root, nullptr}};
    queue<TreeNode*> q;
    q.push(root);
    while (!q.empty()) {
      TreeNode* node = q.front();
      q.pop();
      for (TreeNode* child : {node->left, node->right}) {
        if (child == nullptr) continue;
        parent[child] = node;
        q.push(child);
      }
      if (node->left || node->right) continue;
      deque<int> values;
      for (TreeNode* p = node; p; p = parent[p]) values.push_front(p->val);
      ostringstream os;
      for (size_t i = 0; i < values.size(); ++i) os << (i ? "->" : "") << values[i];
      paths.push_back(os.str());
    }
    return paths;
  }
};
