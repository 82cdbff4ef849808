#pragma once

/// The binary tree node that solutions are given.
struct TreeNode {
  // Not explicit, as on LeetCode, so that whatever compiles there compiles here.
  TreeNode(int value = 0, TreeNode* left_child = nullptr,  // NOLINT(google-explicit-constructor)
           TreeNode* right_child = nullptr)
      : val(value), left(left_child), right(right_child) {}

  int val;
  TreeNode* left;
  TreeNode* right;
};
