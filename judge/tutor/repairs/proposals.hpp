#pragma once

#include "tutor/repairs/code.hpp"

namespace judge::tutor {

/// The costs of repairs, by how often people make the mistake.
namespace cost {
constexpr int classic = 10;
constexpr int common = 20;
constexpr int plausible = 30;
constexpr int rare = 40;
constexpr int far_fetched = 50;
}  // namespace cost

/// A test that the code at some place may lack. It is true when the search should not go on.
struct Check {
  std::string code;
  std::string opposite;
  int cost = cost::rare;
  bool skips_repeats = false;
};

/// Gathers the repairs of one file. Each `propose_` function has a file of its own.
class Proposals {
 public:
  Proposals(const Tree& read, std::string entry_name);

  const Tree& tree;
  const source::Outline outline;
  const std::string entry;

  /// On one line. Empty if it cannot be copied.
  std::string text(const Syntax& node) const;
  int line(const Syntax& node) const { return tree.line_of(node.begin); }

  /// How to call a function of the library, which a variable of the file may hide.
  std::string library(const std::string& function) const;

  /// Whether running `code` calls a recursive function.
  bool recurses(const Syntax& code) const;

  /// Whether running `code` changes nothing.
  bool is_pure(const Syntax& code) const;

  /// Whether all that `code` names can be named at `place` too.
  bool fits_at(const Syntax& code, const Ancestry& place) const;

  /// The ways to leave the loop or the function at `place`, such as "continue;".
  std::vector<std::string> exits_at(const Ancestry& place) const;

  Change at_statement(Change::Form form, const Ancestry& place, std::string code) const;

  /// A repair that was proposed before keeps the lower of its costs.
  void add(Repair repair);
  std::vector<Repair> take() { return std::move(repairs_); }

 private:
  std::set<std::string> declared_names_;
  std::vector<Repair> repairs_;
  std::map<std::string, std::size_t> indices_;  ///< By their changes.
};

/// The statements of one function, without blocks, in the order of the text.
using Statements = std::vector<Ancestry>;

void propose_expressions(Proposals& proposals, const Ancestry& place);
void propose_statements(Proposals& proposals, const Statements& function);
void propose_undos(Proposals& proposals, const Statements& function);
void propose_declarations(Proposals& proposals, const Ancestry& place);

/// A mistake about rows is often made about columns too, and mending one alone does not help.
void add_twins(const Tree& tree, std::vector<Repair>& repairs);

/// Whether `place` is the condition of an `if` that returns what its function stored earlier.
bool consults_memo(const Proposals& proposals, const Ancestry& place);

std::vector<Check> checks_at(const Proposals& proposals, const Ancestry& place);

}  // namespace judge::tutor
