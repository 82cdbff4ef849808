#pragma once

#include <optional>
#include <string>
#include <vector>

#include "execution/verdict.hpp"
#include "kit/case_file.hpp"
#include "source/source.hpp"

namespace judge::judging {

using execution::Verdict;
using source::Diagnosis;

struct CaseResult {
  std::string name;
  kit::Group group = kit::Group::custom;
  Verdict verdict = Verdict::accepted;
  double time_ms = 0;
  std::string input;
  // Kept only on request, since they can be large.
  std::optional<std::string> output;
  std::string expected;
  std::string prints;
};

struct Failure {
  std::string case_name;
  kit::Group group = kit::Group::custom;
  std::string input;
  std::string expected;
  std::optional<std::string> output;  ///< Nothing if the solution did not return.
  std::string prints;
  std::size_t print_bytes = 0;
  /// May quote the input and the answer.
  Diagnosis diagnosis;
  /// A few fixed words, such as "signed overflow", that reveal nothing of the case.
  std::string kind;
  std::string sanitizer_report;
  bool passes_alone = false;  ///< It fails only after other cases: state leaked.
  bool shrunk = false;        ///< The input is smaller than that of the case named.
};

/// Wall time, in milliseconds, by phase.
struct Phases {
  double checked_compile = 0;
  double optimised_compile = 0;
  double link = 0;
  double checked_run = 0;
  double optimised_run = 0;
  double thorough = 0;
};

struct Report {
  Verdict verdict = Verdict::accepted;
  std::size_t passed = 0;
  std::size_t total = 0;
  double time_ms = 0;  ///< The calls alone, added up.
  double reference_ms = 0;
  std::size_t memory_kb = 0;
  /// The optimised build was skipped, so time and memory are those of the heavier checked one.
  bool upper_bounds = false;
  Phases phases;
  std::vector<CaseResult> cases;   ///< Those that were judged, in order.
  std::optional<Failure> failure;  ///< The first failed case.
  Diagnosis compile_error;

  double compile_ms() const { return std::max(phases.checked_compile, phases.optimised_compile); }
};

}  // namespace judge::judging
