#include "trace/visible.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::trace {
namespace {

bool has_variable_length(const std::string& type) {
  const std::vector<std::string_view> pieces = split(type, '[');
  return pieces.size() > 1 && std::any_of(pieces.begin() + 1, pieces.end(),
                                          [](auto bound) { return !leading_integer(bound); });
}

bool can_be_shown(const Syntax& declaration) {
  return !declaration.name.empty() && !is_callable(declaration.type) && !declaration.is_bit_field &&
         !declaration.is_constant && !has_variable_length(declaration.type.text) &&
         !contains(declaration.type.text, "volatile") && !declaration.type.text.ends_with("...");
}

/// The class of `this` in the routine; empty if it does not use it.
std::string own_class(const Outline& outline, const Routine& routine) {
  std::string type;
  outline.walk(*routine.body, [&](const Ancestry& path) {
    if (path.back()->kind == "CXXThisExpr")
      type = replace_all(path.back()->type.text, "const ", "");
  });
  return type;
}

bool captures_all_by_reference(const Routine& routine) {
  return routine.lambda != nullptr && routine.lambda->name == "&";
}

/// The probe finds where such an array ends by the sanitizer's red zone, and a member has none.
bool points_to_array(const Outline& outline, const Routine& routine, const Syntax& parameter) {
  const std::string& type = parameter.type.text;
  if (type.starts_with("const ") || !(type.ends_with('*') || contains(type, "(*)["))) return false;
  bool is_subscripted = false;
  bool may_be_member = false;
  for (const Routine& user : outline.routines()) {
    outline.walk(*user.body, [&](const Ancestry& path) {
      const Syntax& node = *path.back();
      if (node.operation() == "[]" && node.operand(0).bare().name == parameter.name)
        is_subscripted = true;
      if (!node.is_call() || !std::ranges::any_of(node.children, [](const Syntax& argument) {
            return argument.bare().kind == "MemberExpr" && argument.bare().type.text.ends_with(']');
          }))
        return;
      may_be_member =
          may_be_member || outline.named_in(node).contains(&routine - outline.routines().data());
    });
  }
  return is_subscripted && !may_be_member;
}

}  // namespace

std::vector<Visible> visible_variables(const Outline& outline, const Routine& routine) {
  std::vector<Visible> found;
  std::set<std::string> names;
  for (const Syntax* parameter : routine.parameters()) {
    names.insert(parameter->name);
    if (can_be_shown(*parameter))
      found.push_back(
          {parameter, parameter->name, true, points_to_array(outline, routine, *parameter)});
  }
  const std::string this_type = own_class(outline, routine);
  const Syntax& body = *routine.body;

  const auto consider = [&](const Syntax& mention, const Routine& user) {
    const Declaration* declaration = outline.declaration_of(mention);
    if (declaration == nullptr || mention.is_constant) return;
    const Syntax& declared = *declaration->syntax;
    Visible visible{&declared, declared.name};
    const bool is_earlier = declared.begin < body.begin;
    bool reachable = false;
    if (mention.kind == "MemberExpr") {
      const Syntax& object = mention.child(0).bare();
      reachable =
          object.kind == "CXXThisExpr" && replace_all(object.type.text, "const ", "") == this_type;
      visible.spelling = "this->" + declared.name;
    } else if (&user == &routine) {
      visible.is_own_static = declared.is_static && !is_earlier && declared.begin < body.end;
      reachable = visible.is_own_static || is_earlier || declared.begin >= body.end;
    } else if (declaration->scope == Declaration::Scope::local) {
      reachable = user.lambda != nullptr && declared.begin < user.lambda->begin && is_earlier &&
                  user.lambda->begin < body.begin && captures_all_by_reference(routine) &&
                  captures_all_by_reference(user);
    } else {
      reachable = declaration->scope == Declaration::Scope::file && is_earlier;
    }
    if (reachable && can_be_shown(declared) && names.insert(declared.name).second)
      found.push_back(visible);
  };

  std::vector<const Routine*> users{&routine};
  for (const std::size_t index : routine.reaches) users.push_back(&outline.routines()[index]);
  for (const Routine* user : users) {
    outline.walk(*user->body, [&](const Ancestry& path) { consider(*path.back(), *user); });
  }
  // In the order of their declarations, which a reader expects.
  const auto others = std::ranges::find(found, false, &Visible::is_parameter);
  std::sort(others, found.end(), [](const Visible& left, const Visible& right) {
    return left.declaration->end < right.declaration->end;
  });
  return found;
}

}  // namespace judge::trace
