#pragma once

#include <string>
#include <vector>

namespace judge::trace {

/// All the variables of one name that the recursive functions can see.
struct Variable {
  std::string name;
  bool is_copied = false;  ///< A parameter that is passed by value.
  bool is_read = false;
  bool is_written = false;
  bool collects_answers = false;  ///< Only what is added to it is recorded.
  bool is_set = false;
};

struct Function {
  std::string name;
  int line = 0;
  int last_line = 0;
  std::vector<int> variables;  ///< Its parameters come first.
  std::size_t parameter_count = 0;
};

struct Statement {
  int line = 0;
  bool may_choose = false;  ///< It makes a change of the kind that needs an undo.
  bool returns = false;
  std::string subject;  ///< If it is an expression, the first variable in it.
};

/// The recursive functions of a solution. A recording refers to these by their indices.
struct Program {
  std::vector<Function> functions;
  std::vector<Variable> variables;
  std::vector<Statement> statements;  ///< By their numbers in the syntax tree.
};

}  // namespace judge::trace
