// UBSan lets `counts[size]++`, `swap(counts[size], x)` and `rows[size].clear()` pass, as if they
// were `&counts[size]`, and ASan is blind when the next member or row lies there.

#include "base/text.hpp"
#include "source/guards.hpp"

namespace judge::source {
namespace {

class IndexGuards {
 public:
  IndexGuards(const Tree& tree, Guards& guards) : tree_(tree), guards_(guards) {}

  void add() {
    walk(tree_.root(), [&](const Ancestry& path) {
      const Syntax& node = *path.back();
      if (node.kind == "UnaryOperator" && node.name == "&") allow_address(node.child(0).bare());
      if (node.kind == "BinaryOperator" && node.name == "+" && is_row(node.child(0).bare()))
        hide_bounds(node.child(0));
      if (node.operation() == "[]" && needs_guard(node)) subscripts_.push_back(&node);
      return true;
    });
    for (const Syntax* node : subscripts_) {
      const Syntax& index = node->operand(1);
      if (ends_.contains(index.spelling)) continue;
      const std::string subscripted = tree_.on_one_line(node->operand(0).spelling);
      add_guard(tree_, subscripted.empty() ? node->operand(0) : index,
                "judge_index_<decltype(" + subscripted + ")>(", ")", guards_);
    }
  }

 private:
  static bool is_array(const Syntax& node) {
    return node.type.kind == TypeKind::array || node.type.kind == TypeKind::variable_array;
  }

  static bool is_row(const Syntax& node) {
    return is_array(node) && (node.kind == "ArraySubscriptExpr" || node.operation() == "*");
  }

  std::optional<long long> literal_index(const Syntax& subscript) const {
    const Syntax& index = subscript.operand(1).bare();
    if (index.kind != "IntegerLiteral" || index.from_macro) return std::nullopt;
    const std::string_view digits = tree_.text_of(index.span());
    return digits.size() == 1 ? leading_integer(digits) : std::nullopt;
  }

  /// A whole row one past the end is left alone: it is a common way to write the end of a range.
  bool needs_guard(const Syntax& subscript) const {
    const Type& whole = subscript.operand(0).bare().type;
    if (whole.library_name == "bitset") return true;
    // The compiler's own loop, where an array is copied, has no text.
    if (whole.kind != TypeKind::array || is_array(subscript) ||
        subscript.operand(1).kind == "ArrayInitIndexExpr")
      return false;
    const auto index = literal_index(subscript);
    return !index || static_cast<std::size_t>(*index + 1) * subscript.type.bytes > whole.bytes;
  }

  /// `&counts[size]` is the end of an array; `&grid[rows][0]` and `&grid[0][cells]`, of a grid.
  void allow_address(const Syntax& subscript) {
    if (subscript.kind != "ArraySubscriptExpr") return;
    ends_.insert(subscript.operand(1).spelling);
    const Syntax* row = &subscript.operand(0).bare();
    if (row->kind != "ArraySubscriptExpr" || !is_array(*row)) return;
    if (literal_index(*row) == 0) hide_bounds(subscript.operand(0));
    if (literal_index(subscript) != 0) return;
    while (literal_index(*row) == 0 && row->operand(0).bare().kind == "ArraySubscriptExpr")
      row = &row->operand(0).bare();
    hide_bounds(row->operand(0));
  }

  /// Of a plain pointer UBSan knows no bounds. ASan still guards the ends of the whole grid.
  void hide_bounds(const Syntax& array) {
    if (!array.spelling.empty()) guards_.edits.wrap(array.spelling, "(+", ")");
  }

  const Tree& tree_;
  Guards& guards_;
  std::vector<const Syntax*> subscripts_;
  std::set<Span> ends_;  ///< One place in a macro may serve an address and a read.
};

}  // namespace

void guard_indices(const Tree& tree, Guards& guards) {
  IndexGuards(tree, guards).add();
}

}  // namespace judge::source
