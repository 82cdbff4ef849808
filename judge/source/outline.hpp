#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "source/syntax.hpp"

namespace judge::source {

/// A function with a body, or a lambda that can be called by a name. Any other lambda counts as a
/// part of the routine that it stands in.
struct Routine {
  std::string name;
  const Syntax* declaration = nullptr;
  const Syntax* body = nullptr;
  const Syntax* lambda = nullptr;
  std::set<std::size_t> reaches;  ///< The routines that it may lead to.
  bool is_recursive = false;

  std::vector<const Syntax*> parameters() const;
};

struct Declaration {
  enum class Scope : std::uint8_t { file, space, record, local };

  const Syntax* syntax = nullptr;
  Scope scope = Scope::file;
};

/// What a file declares, and who calls whom. It points into the syntax tree.
class Outline {
 public:
  explicit Outline(const Syntax& file);

  const std::vector<Routine>& routines() const { return routines_; }
  const std::vector<const Syntax*>& records() const { return records_; }

  /// Null unless `mention` names a variable or a field that the file declares.
  const Declaration* declaration_of(const Syntax& mention) const;

  /// The routines that `expression`, or a part of it, names.
  std::set<std::size_t> named_in(const Syntax& expression) const;

  /// Visits `root` and all below it, except the bodies of other routines.
  void walk(const Syntax& root, const std::function<void(const Ancestry&)>& visit) const;

 private:
  void collect(const Syntax& node, Declaration::Scope scope, const Syntax* holder);
  void collect_lambda(const Syntax& lambda, const Syntax* holder);
  std::size_t add_routine(Routine routine);
  void find_recursion();

  std::vector<Routine> routines_;
  std::vector<const Syntax*> records_;
  std::map<int, Declaration> variables_;   ///< By id.
  std::multimap<int, std::size_t> by_id_;  ///< Of the routine, or of what holds it.
  std::map<std::size_t, std::size_t> by_body_start_;
};

/// The names of the functions and methods that have a body.
std::set<std::string> defined_functions(const Syntax& file);

/// Whether a variable of this type holds something to call.
bool is_callable(const Type& type);

}  // namespace judge::source
