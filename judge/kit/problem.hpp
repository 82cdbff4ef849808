#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "kit/answer.hpp"
#include "kit/kit_settings.hpp"
#include "kit/method_rules.hpp"
#include "kit/signature.hpp"

namespace judge::kit {

/// The longest source file, statement or problem.toml.
constexpr std::size_t max_source_bytes = std::size_t{1} << 20;

/// What problem.toml says, and where the problem's other files are.
struct Problem {
  fs::path kit_root;
  std::string slug;
  std::string title;
  std::string family;
  std::string difficulty;
  int leetcode = 0;  ///< 0 if LeetCode does not have it.
  int order = 0;     ///< Its place in the course.
  Signature signature;
  Comparison comparison = Comparison::exact;
  std::chrono::milliseconds time_limit{};
  std::size_t memory_limit_mb = 0;
  std::vector<std::string> hints;
  MethodRules rules;
  std::int64_t seed = public_seed;  ///< The kit's. Whatever is drawn for marks follows from it.
  /// The title of the assignment, if this is a student's copy: that has no reference solution, no
  /// generator and no hidden cases.
  std::string handout;

  /// Such as "statement.md".
  fs::path file(std::string_view name) const { return kit_root / "problems" / slug / name; }
  fs::path cases_folder() const { return kit_root / "testdata" / slug; }
  fs::path approaches_folder() const { return kit_root / "reference" / slug; }

  /// The text of checker.hpp, the part of the spec that handouts include; empty if there is none.
  std::string public_checker() const;

  /// Throws InputError if this is a student's copy, which lacks `what`.
  void require_whole(std::string_view what) const;
};

/// Throws Fault, naming the file, the line and the remedy.
Problem load_problem(const fs::path& kit_root, const std::string& slug);

/// As problem.toml spells them, in the order of `Comparison`.
std::vector<std::string> comparison_names();

/// Like `read_text`, but a bad file is the kit's fault.
std::string read_kit_text(const fs::path& path, std::size_t max_bytes = max_source_bytes);

}  // namespace judge::kit
