#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "kit/approach.hpp"
#include "kit/kit.hpp"
#include "testing/child.hpp"
#include "testing/paths.hpp"

namespace judge::bench {

using Words = std::vector<std::string>;

struct Timed : testing::Finished {
  double wall_ms = 0;
};

double median(std::vector<double> values);
double geometric_mean(const std::vector<double>& values);

/// The median of `rounds` measurements.
double median_of(int rounds, const std::function<double()>& measure);

/// A home of its own with an empty cache, and the means to time the real program in it.
class Bench {
 public:
  /// `names` narrows the problems; none means all.
  explicit Bench(const Words& names);

  const fs::path& home() const { return scratch_.path(); }
  const std::vector<kit::Problem>& problems() const { return problems_; }
  kit::Problem problem(const std::string& slug) const { return kit_.find(slug); }

  std::unique_ptr<testing::Child> start(const Words& arguments) const;

  /// Throws unless the exit status is one of `statuses`: a failed run is no measurement.
  Timed judge(const Words& arguments, const std::vector<int>& statuses = {0}) const;

  /// The judge's peak memory, without its compilers and solutions.
  double own_peak_mb(const Words& arguments) const;

  /// `source` with a declaration that no earlier one had, so that no cache knows it.
  std::string edited(const std::string& source);
  std::string save_edited(const fs::path& name, const std::string& source);

  /// Compiles `source` and a small main with plain g++, runs it, and returns the wall time.
  double baseline_ms(const kit::Problem& problem, const std::string& source) const;

  testing::Environment environment;

 private:
  Scratch scratch_;
  kit::Kit kit_{testing::shipped_kit};
  std::vector<kit::Problem> problems_;
  int edits_ = 0;
};

std::string reference_of(const kit::Problem& problem);

/// Saves distinct right and wrong files in a folder of the home, and returns their models.
Words write_class(Bench& bench, const kit::Problem& problem, const fs::path& folder, int students);

// The suites. Each prints a Markdown table, and throws if the judge misbehaves.
void time_verdicts(Bench& bench);
void time_blind_files(Bench& bench);
void time_wrong_files(Bench& bench);
void time_styles(Bench& bench);
void time_commands(Bench& bench);
void time_page(Bench& bench);
void time_class(Bench& bench);
void measure_class_memory(Bench& bench);
void time_at_scale(Bench& bench);
void soak(Bench& bench);
void kill_at_random(Bench& bench);

}  // namespace judge::bench
