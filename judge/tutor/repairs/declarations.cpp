#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "tutor/repairs/proposals.hpp"

namespace judge::tutor {
namespace {

bool changes_variable(const Syntax& code, int id) {
  return any_node(code, [&](const Syntax& node) {
    const Syntax* changed = changed_by(node);
    return changed != nullptr && root_variable(*changed).target == id;
  });
}

std::vector<Span> tokens_in(const Tree& tree, Span span, std::string_view wanted) {
  std::vector<Span> found;
  for (const source::Token& token : tree.tokens()) {
    if (token.span.begin >= span.begin && token.span.end <= span.end &&
        tree.text_of(token.span) == wanted)
      found.push_back(token.span);
  }
  return found;
}

class DeclarationRepairs {
 public:
  DeclarationRepairs(Proposals& proposals, const Ancestry& place)
      : proposals_(proposals), tree_(proposals.tree), place_(place), node_(*place.back()) {}

  void propose() {
    if (node_.kind == "IfStmt") part_branches();
    const bool is_data = node_.kind.ends_with("VarDecl") || node_.kind == "FieldDecl";
    if (!is_data || node_.is_implicit || node_.from_macro || node_.spelling.empty() ||
        is_callable(node_.type))
      return;
    const Span head{node_.begin, node_.spelling.begin};
    const bool is_item = place_.size() > 2 && place_.end()[-3]->kind == "CXXForRangeStmt";
    if (node_.kind == "ParmVarDecl" || is_item) {
      pass_otherwise(head);
    } else if (node_.kind == "FieldDecl" || node_.is_static) {
      make_local();
    }
    const std::string source = method_of(node_.child(0).bare());
    if (node_.type.is_reference && (source == "top" || source == "back" || source == "front")) {
      for (const Span sign : tokens_in(tree_, head, "&"))
        offer(Mistake::declaration, cost::classic, sign, "");
    }
    if (node_.is_static && !node_.type.is_const) {
      for (const Span word : tokens_in(tree_, head, "static"))
        offer(Mistake::shared, cost::classic, {word.begin, word.end + 1}, "");
    }
    if (node_.is_unset && is_scalar(node_.type))
      offer(Mistake::declaration, cost::classic, {node_.end, node_.end}, " = 0");
    widen(head);
    if (node_.type.kind == source::TypeKind::array) enlarge();
  }

 private:
  void offer(Mistake mistake, int price, Span span, std::string code) {
    proposals_.add({mistake,
                    price,
                    {{Change::Form::text, span, std::move(code), place_}},
                    tree_.line_of(span.begin),
                    node_.name});
  }

  void pass_otherwise(Span head) {
    const Syntax& function = *function_around(place_);
    if (node_.type.is_const || !changes_variable(function, node_.id)) return;
    if (!node_.type.is_reference) {
      offer(Mistake::copied, is_scalar(node_.type) ? cost::common : cost::classic,
            {head.end, head.end}, "&");
    } else if (function.name != proposals_.entry) {
      // A copy also hides a missing undo, which is the likelier mistake.
      for (const Span sign : tokens_in(tree_, head, "&"))
        offer(Mistake::shared, cost::plausible, sign, "");
    }
  }

  /// State that one recursive function uses alone may be meant for each of its calls.
  void make_local() {
    const auto names_it = [&](const Syntax& part) { return part.target == node_.id; };
    std::vector<const source::Routine*> users;
    for (const source::Routine& routine : proposals_.outline.routines()) {
      if (any_node(*routine.body, names_it)) users.push_back(&routine);
    }
    if (users.size() != 1 || !users[0]->is_recursive ||
        !changes_variable(*users[0]->body, node_.id))
      return;
    const std::string code = tree_.on_one_line(node_.span());
    const std::size_t top = users[0]->body->begin + 1;
    if (code.starts_with("static")) return;
    proposals_.add({Mistake::shared,
                    cost::common,
                    {{Change::Form::text,
                      {top, top},
                      " " + code + (contains(code, "=") ? ";" : "{};"),
                      place_}},
                    proposals_.line(node_),
                    node_.name});
  }

  void widen(Span head) {
    if (plain_name(node_.type) != "int" || node_.type.is_reference) return;
    const auto grows = [&](const Syntax& part) {
      const std::string& name = part.child(0).bare().name;
      return part.operation().starts_with('*') || name == "stoi" || name == "stoll" ||
             name == "stol";
    };
    const bool may_overflow =
        any_node(node_, grows) || any_node(tree_.root(), [&](const Syntax& part) {
          return is_assignment(part) && part.operand(0).bare().target == node_.id &&
                 any_node(part, grows);
        });
    const std::vector<Span> words = tokens_in(tree_, head, "int");
    if (!may_overflow || words.empty()) return;
    Repair repair{Mistake::narrow_type,
                  cost::common,
                  {{Change::Form::text, words[0], "long long", place_}},
                  proposals_.line(node_),
                  node_.name};
    for (const Span call : tokens_in(tree_, node_.span(), "stoi"))
      repair.changes.push_back({Change::Form::text, call, "stoll", place_});
    proposals_.add(std::move(repair));
  }

  void enlarge() {
    if (!changes_variable(tree_.root(), node_.id)) return;
    Repair repair{Mistake::declaration, cost::plausible, {}, proposals_.line(node_), node_.name};
    for (const Span bracket : tokens_in(tree_, node_.spelling, "[")) {
      const auto size = leading_integer(tree_.text_of({bracket.end, node_.end}));
      if (!size) continue;
      repair.changes.push_back({Change::Form::text,
                                {bracket.end, bracket.end + std::to_string(*size).size()},
                                std::to_string(2 * *size),
                                place_});
    }
    if (!repair.changes.empty()) proposals_.add(std::move(repair));
  }

  /// Two branches of a search that `else` makes exclusive.
  void part_branches() {
    if (!node_.has_else) return;
    const Syntax& first = node_.children.end()[-2];
    const Syntax& second = node_.children.back();
    if (!proposals_.recurses(first) || !proposals_.recurses(second)) return;
    for (const Span word : tokens_in(tree_, {first.end, second.begin}, "else"))
      offer(Mistake::wrong_statement, cost::common,
            {word.begin, std::min(word.end + 1, second.begin)}, "");
  }

  Proposals& proposals_;
  const Tree& tree_;
  const Ancestry& place_;
  const Syntax& node_;
};

}  // namespace

void propose_declarations(Proposals& proposals, const Ancestry& place) {
  DeclarationRepairs(proposals, place).propose();
}

}  // namespace judge::tutor
