#include "search/simplify.hpp"

#include <algorithm>
#include <cstdlib>

#include "sdk/decode.hpp"
#include "sdk/encode.hpp"
#include "sdk/reader.hpp"

namespace judge::search {
namespace {

using kit::Scalar;
using kit::Type;
using sdk::Value;

std::size_t length_of(const Value& value) {
  return value.text.size() + value.items.size();
}

void erase(Value& value, std::size_t start, std::size_t count) {
  if (value.kind == Value::Kind::string)
    value.text.erase(std::min(start, value.text.size()), count);
  if (start >= value.items.size()) return;
  const auto first = value.items.begin() + static_cast<std::ptrdiff_t>(start);
  value.items.erase(
      first, first + static_cast<std::ptrdiff_t>(std::min(count, value.items.size() - start)));
}

void collect_leaves(Value& value, std::vector<Value*>& leaves) {
  if (value.kind != Value::Kind::list && value.kind != Value::Kind::null) leaves.push_back(&value);
  for (Value& item : value.items) collect_leaves(item, leaves);
}

void release(TreeNode* node) {
  if (node == nullptr) return;
  release(node->left);
  release(node->right);
  delete node;
}

/// Each step changes `arguments_` in place, offers the result, and puts the old value back.
class Simplifier {
 public:
  Simplifier(const std::string& input, const kit::Signature& signature,
             const std::function<bool(std::string)>& take)
      : arguments_(sdk::parse(input)), signature_(signature), take_(take) {}

  bool offer_all(const std::string& answer) {
    if (!signature_.result && towards(arguments_.items[0], sdk::parse(answer))) return true;
    for (std::size_t index = 0; index < arguments_.items.size(); ++index) {
      if (shorten(arguments_.items[index], signature_.parameters[index].type)) return true;
    }
    std::vector<Value*> leaves;
    collect_leaves(arguments_, leaves);
    return lower_together(leaves) ||
           std::ranges::any_of(leaves,
                               [&](Value* leaf) {
                                 return leaf->kind == Value::Kind::integer ? lower(*leaf) : false;
                               }) ||
           (signature_.result && rename_letters(leaves));
  }

 private:
  bool offer() { return take_(to_text(arguments_)); }

  template <class Change>
  bool with(Value& value, Change change) {
    Value old = value;
    const bool taken = change();
    value = std::move(old);
    return taken;
  }

  /// Also with a number lowered to match, as a target or a count often must be.
  bool offer_without(long long removed_sum) {
    if (offer()) return true;
    for (Value& other : arguments_.items) {
      for (const long long step : {removed_sum, 1LL}) {
        if (other.kind != Value::Kind::integer || step == 0) continue;
        if (with(other, [&] { return other.number -= step, offer(); })) return true;
      }
    }
    return false;
  }

  bool shorten(Value& value, Type type) {
    if (type == Type{Scalar::tree}) return prune(value);
    if (type.depth == 0 && type.scalar != Scalar::string) return false;
    const std::size_t length = length_of(value);
    for (std::size_t count = length; count > 0; count = count <= 4 ? count - 1 : count / 2) {
      for (std::size_t start = 0; start + count <= length; start += count <= 4 ? 1 : count) {
        const long long removed = count == 1 && type.depth > 0 ? value.items[start].number : 0;
        if (with(value, [&] { return erase(value, start, count), offer_without(removed); }))
          return true;
      }
    }
    if (type.depth == 0) return false;
    return drop_column(value, type) || std::ranges::any_of(value.items, [&](Value& item) {
             return shorten(item, type.item());
           });
  }

  /// From every row at once, alone and with the row of the same number.
  bool drop_column(Value& rows, Type type) {
    if (rows.items.empty() || (type.depth == 1 && type.scalar != Scalar::string)) return false;
    for (std::size_t column = 0; column < length_of(rows.items[0]); ++column) {
      const bool taken = with(rows, [&] {
        for (Value& row : rows.items) erase(row, column, 1);
        return offer() || (erase(rows, column, 1), offer());
      });
      if (taken) return true;
    }
    return false;
  }

  /// Replaces a subtree by nothing, or by one of its children.
  bool prune(Value& tree) {
    TreeNode* root = nullptr;
    sdk::read(tree, root);
    bool taken = false;
    std::vector<TreeNode**> places{&root};
    for (std::size_t index = 0; index < places.size() && !taken; ++index) {
      TreeNode* node = *places[index];
      if (node == nullptr) continue;
      for (TreeNode* replacement : {static_cast<TreeNode*>(nullptr), node->left, node->right}) {
        *places[index] = replacement;
        std::string text;
        sdk::write(text, root);
        taken =
            taken || with(tree, [&] { return tree = sdk::parse(text), offer_without(node->val); });
      }
      *places[index] = node;
      places.insert(places.end(), {&node->left, &node->right});
    }
    release(root);
    return taken;
  }

  bool lower(Value& number) {
    const long long old = number.number;
    for (const long long simpler : {0LL, 1LL, 2LL, old / 2, -old, old - (old > 0 ? 1 : -1)}) {
      const bool is_simpler = std::abs(simpler) < std::abs(old) || (simpler == -old && old < 0);
      if (is_simpler && with(number, [&] { return number.number = simpler, offer(); })) return true;
    }
    return false;
  }

  /// All numbers at once, and all copies of one number, which keeps equal values equal.
  bool lower_together(const std::vector<Value*>& leaves) {
    const auto mapped = [&](auto map) {
      std::vector<long long> old;
      old.reserve(leaves.size());
      bool changed = false;
      for (Value* leaf : leaves) {
        old.push_back(leaf->number);
        if (leaf->kind == Value::Kind::integer) leaf->number = map(leaf->number);
        changed = changed || leaf->number != old.back();
      }
      const bool taken = changed && offer();
      for (std::size_t index = 0; index < leaves.size(); ++index)
        leaves[index]->number = old[index];
      return taken;
    };
    if (mapped([](long long number) { return number / 2; }) ||
        mapped([](long long number) { return number > 1 ? number - 1 : number; })) {
      return true;
    }
    for (const Value* leaf : leaves) {
      const long long old = leaf->number;
      for (const long long simpler : {0LL, 1LL, 2LL, old / 2}) {
        if (std::abs(simpler) < std::abs(old) &&
            mapped([&](long long number) { return number == old ? simpler : number; })) {
          return true;
        }
      }
    }
    return false;
  }

  /// Every copy of a letter or digit becomes an earlier one.
  bool rename_letters(const std::vector<Value*>& leaves) {
    for (const std::string_view range : {"az", "AZ", "09"}) {
      for (char from = range[1]; from > range[0]; --from) {
        const auto holds = [&](const Value* leaf) {
          return leaf->text.find(from) != std::string::npos;
        };
        if (std::ranges::none_of(leaves, holds)) continue;
        for (char to = range[0]; to < from && to < range[0] + 3; ++to) {
          Value renamed = arguments_;
          std::vector<Value*> copies;
          collect_leaves(renamed, copies);
          for (Value* leaf : copies) std::ranges::replace(leaf->text, from, to);
          if (take_(to_text(renamed))) return true;
        }
      }
    }
    return false;
  }

  /// Fills in parts of the answer, which leaves the solution less to do.
  bool towards(Value& value, const Value& answer) {
    if (value.items.size() != answer.items.size()) return false;
    for (std::size_t index = 0; index < value.items.size(); ++index) {
      Value& item = value.items[index];
      const Value& solved = answer.items[index];
      if (to_text(item) == to_text(solved)) continue;
      if (with(item, [&] { return item = solved, offer(); }) || towards(item, solved)) return true;
    }
    return false;
  }

  Value arguments_;
  const kit::Signature& signature_;
  const std::function<bool(std::string)>& take_;
};

}  // namespace

bool offer_simpler_inputs(const std::string& input, const std::string& answer,
                          const kit::Signature& signature,
                          const std::function<bool(std::string)>& take) {
  // Arithmetic on a number may have pushed it out of its type.
  const std::function<bool(std::string)> take_if_typed = [&](std::string simpler) {
    Value arguments = sdk::parse(simpler);
    for (std::size_t index = 0; index < arguments.items.size(); ++index) {
      if (kit::conform(arguments.items[index], signature.parameters[index].type, "")) return false;
    }
    return take(std::move(simpler));
  };
  return Simplifier(input, signature, take_if_typed).offer_all(answer);
}

}  // namespace judge::search
