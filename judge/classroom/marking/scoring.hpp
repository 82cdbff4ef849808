#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/assignment.hpp"
#include "kit/case_file.hpp"

// Results are a text with `+` for each case that passed; cases past its end have failed.
namespace judge::classroom {

/// What one weighted group of cases earned.
struct GroupShare {
  std::string label;  ///< Fit for a student: it names no case.
  double worth = 0;   ///< Of the problem, from 0 to 1.
  double share = 0;   ///< Of that worth.
};

/// Turns results into a share of a problem's points.
class Scorer {
 public:
  /// Throws InputError if a weight names no case.
  Scorer(const Task& task, const std::vector<kit::Case>& cases);

  /// Results that take no work, such as the template's. They earn nothing from now on.
  void discount(std::string_view results);

  /// From 0 to 1; 1 only if every case passed.
  double share(std::string_view results) const;
  std::vector<GroupShare> group_shares(std::string_view results) const;

 private:
  struct CaseGroup {
    std::string label;
    double worth = 0;
    /// The indices of the cases, in sets that are each worth the same.
    std::vector<std::vector<std::size_t>> units;
    double free_units = 0;

    double units_passed(std::string_view results) const;
    bool is_free() const;
    double share(std::string_view results) const;
  };

  CaseGroup group_of(const std::vector<std::size_t>& members,
                     const std::vector<kit::Case>& cases) const;

  Scoring scoring_;
  std::size_t case_count_;
  CaseGroup whole_;
  std::vector<CaseGroup> groups_;
};

/// The one sentence that a student is told.
std::string_view rule_of(Scoring scoring);

}  // namespace judge::classroom
