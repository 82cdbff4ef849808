#include "source/watch.hpp"

#include <fmt/format.h>

namespace judge::source {
namespace {

bool runs_in_compiler(const Syntax& node) {
  return node.kind == "ConstantExpr" || node.kind == "AttributedStmt" ||
         (node.kind.ends_with("Decl") && node.is_constant && node.name != "operator()");
}

void watch_loop(const Syntax& loop, Watch& watch) {
  // The parts of one macro all stand at its name.
  const Syntax& body = *loop.body();
  if (loop.is_spelled_in_macro || loop.spelling.empty() || body.begin <= loop.begin) return;
  watch.loops.insert(loop.statement);
  watch.edits.insert(loop.begin,
                     fmt::format("if (judge_watch_::Loop_ judge_loop_{0}_({0}); false) {{}} else ",
                                 loop.statement));
  watch.edits.insert(body.begin,
                     fmt::format(" if (judge_loop_{}_.round_()) {{}} else ", loop.statement));
}

}  // namespace

Watch watch_for(const Tree& tree) {
  Watch watch;
  std::set<int> constant_functions;
  walk(tree.root(), [&](const Ancestry& path) {
    const Syntax& node = *path.back();
    if (runs_in_compiler(node)) {
      constant_functions.insert(node.id);
      return false;
    }
    if (node.is_loop()) watch_loop(node, watch);
    const bool may_recurse =
        node.target != 0 ? !constant_functions.contains(node.target) : node.operation() == "()";
    // An overloaded -> stands in the middle of what it is a part of.
    const bool can_wrap = !node.spelling.empty() && !node.is_spelled_in_macro &&
                          (node.operation().empty() || node.operation() == "()");
    if (node.is_call() && may_recurse && can_wrap) {
      watch.edits.wrap(node.spelling, fmt::format("(judge_watch_::Call_({}), ", node.statement),
                       ")");
    }
    return true;
  });
  return watch;
}

}  // namespace judge::source
