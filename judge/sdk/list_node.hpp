#pragma once

// LeetCode's list node. No problem takes one, so a file may define its own instead. That is why
// this is not in the precompiled header; see toolchain/builder.cpp.
struct ListNode {
  // Not explicit, as on LeetCode, so that whatever compiles there compiles here.
  ListNode(int value = 0, ListNode* next_node = nullptr)  // NOLINT(google-explicit-constructor)
      : val(value), next(next_node) {}

  int val;
  ListNode* next;
};
