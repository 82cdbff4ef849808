#pragma once

#include <set>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace judge::classroom {

/// A file, as `shape_of` gives it.
struct Specimen {
  std::string_view shape;
  std::size_t authors = 1;  ///< How many hand-ins have exactly this shape.
};

/// Two specimens that are alike; or one, twice, that has several authors.
struct Likeness {
  std::size_t one = 0;
  std::size_t other = 0;
  int percent = 0;  ///< Of the smaller's runs that count, those that the other has too.
};

/// Compares a class's files by their runs of tokens, in any order. A run does not count if the
/// template or most of the class has it.
class Likenesses {
 public:
  Likenesses(std::vector<Specimen> specimens, std::string_view template_shape);

  /// Those worth a person's look, the most alike first.
  std::vector<Likeness> leads() const;

  /// The lines of `one` with a run that counts and that `other` has too.
  std::set<int> shared_lines(std::size_t one, std::size_t other) const;

 private:
  struct Holders {
    std::vector<std::size_t> specimens;
    std::size_t authors = 0;
  };

  std::vector<Specimen> specimens_;
  std::vector<std::vector<std::size_t>> runs_of_;  ///< The hashes of those that count, sorted.
  std::unordered_map<std::size_t, Holders> holders_;
};

}  // namespace judge::classroom
