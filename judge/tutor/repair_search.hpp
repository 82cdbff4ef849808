#pragma once

#include <climits>

#include "tutor/exercises.hpp"

namespace judge::tutor {

/// One repair, or two, and how far they were seen to work.
struct Remedy {
  enum class Proof : std::uint8_t {
    helps,         ///< More of the small inputs pass, and none is lost.
    small_inputs,  ///< All the small inputs pass, but a full submit does not.
    accepted,
  };

  std::vector<const Repair*> repairs;
  Proof proof = Proof::helps;
};

/// Judges a whole file as `submit` does.
using Acceptance = std::function<judging::Report(const std::string& text)>;

/// Tries repairs from the cheapest on, then pairs of them, for a fixed amount of work.
class RepairSearch {
 public:
  /// Takes the exercises' baseline, if the file can be switched at all.
  RepairSearch(judging::Submission& submission, const std::vector<Repair>& repairs,
               Exercises& exercises, Acceptance submit, sandbox::StopCheck stop);

  /// The best that was found.
  std::optional<Remedy> run();

  bool has_baseline() const { return benches_.front()->is_built(); }
  std::size_t tried() const { return tried_; }

 private:
  struct Lead {
    const Repair* repair = nullptr;
    Bench* bench = nullptr;
    double distance = 0;
    std::size_t gained = 0;
    bool does_harm = false;
  };

  static bool is_reached(const Repair& repair, const Exercise& exercise);
  bool may_go_on() const;
  void begin_stage();
  Bench& add_bench(int lowest_cost, int highest_cost);
  void try_singles(Bench& bench);
  void try_own_builds(int lowest_cost, int highest_cost);
  void try_pairs();
  std::vector<Lead> best_leads();
  bool passes_all(Bench& bench, const Experiment& experiment);
  void prove(std::vector<const Repair*> repairs);

  judging::Submission& submission_;
  const Tree& tree_;
  const std::vector<Repair>& repairs_;
  Exercises& exercises_;
  Acceptance submit_;
  sandbox::StopCheck stop_;
  std::vector<std::unique_ptr<Bench>> benches_;
  std::vector<std::size_t> order_;  ///< Of the exercises: the last to refute a repair comes first.
  std::vector<Lead> leads_;  ///< Repairs that brought the first failure nearer to its answer.
  std::optional<Remedy> best_;
  long allowance_;
  int submits_left_;
  std::size_t tried_ = 0;
};

}  // namespace judge::tutor
