#pragma once

#include <cstdint>
#include <ctime>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "practice/database.hpp"

namespace judge::practice {

struct Attempt {
  long long number = 0;  ///< From 1, within its problem.
  std::time_t at = 0;
  /// run, submit, challenge, stress or why; fix, if the learner was shown one; or kept, for a
  /// file saved before it was replaced.
  std::string kind;
  std::string verdict;
  long long passed = 0;
  long long total = 0;
  double time_ms = 0;
};

struct Standing {
  bool attempted = false;
  std::string solved_cases;  ///< The `cases_version` last solved; empty if never.
  long long hints_seen = 0;
  long long last_attempt = 0;  ///< Greater for the problem worked on more recently.
};

/// Everything the learner has tried. Several judges may use it at once. Throws Fault.
class History {
 public:
  static constexpr int schema_version = 1;

  explicit History(const fs::path& file);

  /// Returns the attempt's number. `solved_cases` is empty unless it solved the problem.
  long long record(const std::string& slug, const Attempt& attempt, const std::string& source,
                   const std::string& failing_input = {}, const std::string& solved_cases = {});

  void set_failing_input(const std::string& slug, const std::string& input);
  void set_hints_seen(const std::string& slug, long long count);

  /// The newest `count`, oldest first.
  std::vector<Attempt> attempts(const std::string& slug, long long count);
  std::optional<std::string> source(const std::string& slug, long long number);

  /// Of the last attempt that failed on a case; empty if none has.
  std::string failing_input(const std::string& slug);

  /// By slug. Its cost does not grow with the number of attempts.
  std::map<std::string, Standing> standings();

 private:
  int stored_version();
  void set_standing(const std::string& slug, const std::string& column, Database::Parameter value);

  Database database_;
};

}  // namespace judge::practice
