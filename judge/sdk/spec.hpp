#pragma once

// All that a problem's spec.cpp includes. It defines, with the method's parameters as ARGS:
//
//   struct Spec {
//     static void validate(ARGS);                          // calls require...
//     static void generate(Cases& cases, Random& random);  // the generated cases
//     static Input random_input(Random& random, int size); // size grows from 1, without end
//     static Input growth_input(int n);                    // optional: the hard input of size n
//     static void check(ARGS, const Answer& answer);       // optional: calls require...
//     static double plain_steps(ARGS);                     // optional: of an unpruned search
//   };

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sdk/encode.hpp"
#include "sdk/random.hpp"
#include "sdk/require.hpp"

namespace judge::sdk {

/// The sweep leaves out an input of more steps than this, so `plain_steps` may stop counting here.
constexpr int most_sweep_steps = 32'000;

/// The arguments of one call, in the order of the signature: `return {nums, target};`
class Input {
 public:
  template <class... Arguments>
  Input(const Arguments&... arguments) {  // NOLINT(google-explicit-constructor)
    ((text_ += text_.empty() ? '[' : ',', write(text_, arguments)), ...);
    text_ += ']';
  }

  const std::string& notation() const { return text_; }

 private:
  std::string text_;
};

/// Collects generated cases. The judge numbers repeated names and drops repeated inputs.
class Cases {
 public:
  void hidden(std::string_view name, const Input& input) { add("hidden", name, input); }
  void challenge(std::string_view name, const Input& input) { add("challenge", name, input); }
  const std::string& lines() const { return lines_; }

 private:
  void add(std::string_view group, std::string_view name, const Input& input) {
    lines_ += text(group, '\n', name, '\n', input.notation(), '\n');
  }

  std::string lines_;
};

/// The values of a tree, in level order.
inline std::vector<int> values_of(const TreeNode* root) {
  std::vector<int> values;
  std::vector<const TreeNode*> nodes{root};
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    if (const TreeNode* node = nodes[index]) {
      values.push_back(node->val);
      nodes.push_back(node->left);
      nodes.push_back(node->right);
    }
  }
  return values;
}

}  // namespace judge::sdk
