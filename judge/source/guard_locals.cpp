// A local that starts without a value is given one that no program uses, and each read of it looks
// for that value. So it does not matter how, or through what, the variable is later set.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "source/guards.hpp"

namespace judge::source {
namespace {

/// From this size on, a local is kept off the stack.
constexpr std::size_t large_local_bytes = 4096;

bool is_watched(const Type& type, bool stands_alone) {
  const bool is_number =
      type.kind == TypeKind::signed_number || type.kind == TypeKind::unsigned_number;
  return is_number && (type.bytes == 4 || type.bytes == 8 || (stands_alone && type.text == "char"));
}

/// The variable that `place` is, or is an element or a field of.
const Syntax& root_of(const Syntax& place) {
  const Syntax& node = place.bare();
  const bool is_element =
      node.kind == "ArraySubscriptExpr" ||
      (node.operation() == "[]" && node.operand(0).type.library_name == "array");
  return is_element || node.kind == "MemberExpr" ? root_of(node.operand(0)) : node;
}

/// Whether the value of the last node is used, and not only its address.
bool is_read(const Ancestry& path) {
  std::size_t at = path.size() - 1;
  while (path[at - 1]->kind == "ParenExpr" ||
         (path[at - 1]->kind == "ConditionalOperator" && &path[at - 1]->child(0) != path[at])) {
    --at;
  }
  const Syntax& user = *path[at - 1];
  if (user.kind == "CompoundAssignOperator") return &user.child(0) == path[at];
  if (user.kind == "UnaryOperator") return user.name == "++" || user.name == "--";
  if (user.kind != "ImplicitCastExpr") return false;
  // The library reads what it takes by reference to const, as max does.
  const Syntax& taker = *path[at - 2];
  return user.name == "LValueToRValue" || (user.type.is_const && taker.target == 0 &&
                                           (taker.is_call() || taker.kind == "CXXConstructExpr"));
}

struct Local {
  const Syntax* variable = nullptr;
  const Syntax* statement = nullptr;
  bool is_in_block = false;
  bool may_be_jumped_over = false;
  bool may_run_in_compiler = false;
  bool is_read = false;
};

class LocalGuards {
 public:
  LocalGuards(const Tree& tree, Guards& guards)
      : tree_(tree), guards_(guards), has_goto_(any_node(tree.root(), [](const Syntax& node) {
          return node.kind == "GotoStmt";
        })) {}

  void add() {
    walk(tree_.root(), [&](const Ancestry& path) {
      note_declaration(path);
      return true;
    });
    if (locals_.empty()) return;
    walk(tree_.root(), [&](const Ancestry& path) {
      note_passing(*path.back());
      return true;
    });
    walk(tree_.root(), [&](const Ancestry& path) {
      guard_read(path);
      return true;
    });
    for (const auto& [id, local] : locals_) mark(local);
  }

 private:
  void note_declaration(const Ancestry& path) {
    const Syntax& node = *path.back();
    if (node.kind == "ParmVarDecl") parameters_.insert(node.id);
    if (!node.is_unset) return;
    const Syntax& statement = *path.end()[-2];
    const Syntax& around = *path.end()[-3];
    const auto function = std::find_if(path.rbegin(), path.rend() - 1,
                                       [](const Syntax* each) { return each->is_function(); });
    locals_[node.id] = {
        .variable = &node,
        .statement = &statement,
        .is_in_block = is_substatement(around, statement),
        .may_be_jumped_over = has_goto_ || around.kind == "CaseStmt" ||
                              around.kind == "DefaultStmt" || path.end()[-4]->kind == "SwitchStmt",
        .may_run_in_compiler = (*function)->is_constant && (*function)->name != "operator()"};
  }

  /// An array that the file hands to its own functions is read there, through their parameters.
  void note_passing(const Syntax& call) {
    if (!call.is_call() || (call.target == 0 && call.operation() != "()")) return;
    for (const Syntax& argument : call.children) {
      const auto local = locals_.find(root_of(argument).target);
      const TypeKind kind = argument.bare().type.kind;
      if (local == locals_.end() || (kind != TypeKind::array && kind != TypeKind::variable_array &&
                                     kind != TypeKind::record)) {
        continue;
      }
      local->second.is_read = true;
      watches_parameters_ = true;
    }
  }

  void guard_read(const Ancestry& path) {
    const Syntax& place = *path.back();
    if (place.is_wrapper() || place.is_bit_field) return;
    const Syntax& root = root_of(place);
    const bool is_whole = &root == &place;
    if (root.kind != "DeclRefExpr" || !is_watched(place.type, is_whole) || !is_read(path)) return;
    if (const auto local = locals_.find(root.target); local != locals_.end()) {
      local->second.is_read = true;
    } else if (is_whole || !watches_parameters_ || !parameters_.contains(root.target)) {
      return;
    }
    const std::string name = is_whole ? root.name : "part of " + root.name;
    add_guard(tree_, place, "judge_read_(",
              fmt::format(", \"{}\")", place.is_spelled_in_macro ? "" : name), guards_);
  }

  void mark(const Local& local) {
    const Syntax& variable = *local.variable;
    const Span declarator = variable.spelling;
    const bool is_number = is_watched(variable.type, true);
    const bool takes_initialiser = !declarator.empty() && !variable.is_spelled_in_macro &&
                                   !(local.may_be_jumped_over && local.is_in_block);
    // In a macro's definition the name may be a parameter.
    const std::string name =
        variable.is_spelled_in_macro ? tree_.on_one_line(declarator) : variable.name;
    if (takes_initialiser && variable.type.bytes >= large_local_bytes &&
        !local.may_run_in_compiler) {
      guards_.edits.wrap({declarator.begin, declarator.begin + name.size()}, "(&", ")");
      guards_.edits.insert(
          declarator.end,
          fmt::format(" = judge_large_<decltype({})>({}, __builtin_frame_address(0))", name,
                      declarator.begin));
    } else if (!local.is_read || variable.type.kind == TypeKind::pointer) {
      return;
    } else if (is_number &&
               (takes_initialiser || (variable.is_spelled_in_macro && name != "__VA_ARGS__"))) {
      guards_.edits.insert(declarator.end, " = judge_unset_value_<decltype(" + name + ")>()");
    } else if (local.is_in_block && !local.statement->is_spelled_in_macro) {
      guards_.edits.insert(local.statement->end,
                           fmt::format(" judge_unset_((void*)&{0}, sizeof {0});", variable.name));
    } else {
      guards_.unguarded_lines.insert(tree_.line_of(variable.begin));
    }
  }

  const Tree& tree_;
  Guards& guards_;
  bool has_goto_;
  std::map<int, Local> locals_;  ///< By id.
  std::set<int> parameters_;
  bool watches_parameters_ = false;
};

}  // namespace

void guard_locals(const Tree& tree, Guards& guards) {
  LocalGuards(tree, guards).add();
}

}  // namespace judge::source
