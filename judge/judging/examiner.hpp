#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "execution/solver.hpp"
#include "execution/spec.hpp"
#include "kit/cases.hpp"

namespace judge::judging {

/// The trusted side of judging one problem: its cases, its spec and its reference solution.
/// Safe to use from several threads. A fault of any of them throws Fault.
class Examiner {
 public:
  Examiner(toolchain::Toolchain& toolchain, kit::Problem problem)
      : toolchain_(toolchain), problem_(std::move(problem)), spec_(toolchain_, problem_) {}

  toolchain::Toolchain& toolchain() const { return toolchain_; }
  const kit::Problem& problem() const { return problem_; }
  execution::Spec& spec() { return spec_; }

  /// The stored cases of these groups, in the order of judging. Before any is handed out, all are
  /// proved valid and their answers right; the proof is cached.
  std::vector<kit::Case> cases(std::initializer_list<kit::Group> groups);

  /// Changes with whatever in the kit or the compiler could change an input or an answer.
  std::string version();

  /// Cases with the reference's answers, for many valid inputs that are quick to solve.
  std::vector<kit::Case> make_cases(const std::string& name, std::vector<std::string> inputs);

  /// A case with the reference's answer. Throws InputError if `input` breaks a constraint.
  kit::Case make_case(std::string name, std::string input, kit::Group group = kit::Group::custom);

  /// The reference's time on an input from `cases` or `make_case`; else 0.
  double reference_ms(const std::string& input);

  /// Whether `output`, which may be any bytes, is a right answer.
  bool accepts(const kit::Case& entry, std::string_view output);

  /// How many of the first `outputs` are right answers to the first of `cases`.
  std::size_t count_accepted(std::span<const kit::Case> cases,
                             std::span<const execution::BatchItem> outputs);

  /// The expected answer in full, even if only its digest is stored.
  std::string expected_text(const kit::Case& entry);

 private:
  std::vector<kit::Case> load_proved_cases();
  void prove(const kit::Case& entry);
  void prepare_reference();
  std::string solve(const std::string& input);

  toolchain::Toolchain& toolchain_;
  kit::Problem problem_;
  execution::Spec spec_;
  std::mutex cases_mutex_;
  std::vector<kit::Case> cases_;
  std::string version_;
  std::mutex reference_mutex_;
  std::optional<execution::Solver> reference_;
  std::map<std::string, double> reference_ms_;  ///< By the fingerprint of the input.
};

/// Whether `text` is the canonical text of a value of `type`.
bool well_formed(std::string_view text, kit::Type type);

}  // namespace judge::judging
