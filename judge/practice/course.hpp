#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kit/kit.hpp"
#include "practice/workspace.hpp"
#include "toolchain/cache.hpp"

namespace judge::practice {

enum class Status : std::uint8_t { fresh, attempted, solved };

/// "new", "attempted" or "solved".
std::string_view name_of(Status status);

struct CourseEntry {
  kit::Problem problem;
  Status status = Status::fresh;
  bool cases_changed = false;  ///< Since it was solved.
  long long last_attempt = 0;
};

/// Every problem, in order, with how far the learner has come.
std::vector<CourseEntry> course(const kit::Kit& kit, const Workspace& workspace,
                                const toolchain::Cache& cache);

/// The problem last worked on if it is unsolved, else the first unsolved one after it. With
/// `after`, the first unsolved one after that problem. Null once all are solved.
const CourseEntry* next_problem(const std::vector<CourseEntry>& entries,
                                const std::string& after = {});

struct Hints {
  std::vector<std::string> revealed;
  bool one_is_new = false;
};

/// Reveals one more hint, if there is one, and remembers that.
Hints reveal_hint(const kit::Problem& problem, const Workspace& workspace);

}  // namespace judge::practice
