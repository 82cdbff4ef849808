#pragma once

#include "source/outline.hpp"
#include "tutor/repairs/repair.hpp"

// Questions about a place in the learner's code.
namespace judge::tutor {

bool is_integer(const source::Type& type);
bool is_real(const source::Type& type);
bool is_character(const source::Type& type);
bool is_scalar(const source::Type& type);
bool is_sequence(const source::Type& type);
bool is_container(const source::Type& type);

/// Without `const` and `&`.
std::string plain_name(const source::Type& type);

/// A variable, or a field of `this`.
bool is_variable(const Syntax& node);

/// The name of the method that `node` calls; empty if it is no such call.
std::string method_of(const Syntax& node);
const Syntax& object_of(const Syntax& call);

/// The variable that `a[i].b` or the like is a part of; an empty node if there is none.
const Syntax& root_variable(const Syntax& expression);

bool is_assignment(const Syntax& node);

/// What `node` itself changes, as an assignment, `++` or a call such as push_back does; or null.
const Syntax* changed_by(const Syntax& node);

/// Whether the place is a statement that stands in the file's own text.
bool is_statement(const Ancestry& place);

/// Whether the statement is the body of an `if` or a loop, without braces.
bool stands_alone(const Ancestry& place);

/// With its semicolon.
Span whole_statement(const Tree& tree, const Syntax& statement);

/// The part of `place` down to its innermost statement; empty if it lies in none.
Ancestry statement_around(Ancestry place);

/// Null if there is none. A loop counts only within the same function.
const Syntax* function_around(const Ancestry& place);
const Syntax* loop_around(const Ancestry& place);

/// The nearest node above that is neither a conversion nor parentheses.
const Syntax& user_of(const Ancestry& place);

/// Of an `if`, a loop or `?:`. An empty node if it has none.
const Syntax& condition_of(const Syntax& node);

/// The declarations that code at `place` can name, the nearest first.
std::vector<const Syntax*> variables_at(const Tree& tree, const Ancestry& place);

/// Visits the code that runs when the solution is called, and not in the compiler or at loading.
void walk_running_code(const Syntax& root, const std::function<void(const Ancestry&)>& visit);

}  // namespace judge::tutor
