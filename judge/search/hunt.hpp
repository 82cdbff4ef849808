#pragma once

#include "judging/submission.hpp"
#include "search/random_cases.hpp"

namespace judge::search {

constexpr std::size_t usual_hunt_count = 200'000;

struct HuntPlan {
  /// The most inputs to try, the size of the largest random one, and the time for it all.
  RandomPlan random{.count = usual_hunt_count};
  /// No variation is longer than the random inputs. Otherwise they reach every size.
  bool keeps_to_size = false;
  /// How many of the inputs to give back, beyond one that fails.
  std::size_t kept = 1000;
};

struct Hunt {
  /// If the file failed on an input, that one first. Then quick ones that it passed: those that did
  /// something new in it, and a sample of the rest.
  std::vector<kit::Case> cases;
  std::size_t tried = 0;
};

/// The one search for an input on which a file fails. It varies the inputs that take new branches
/// or bring a comparison closer, in the file or in the reference, and puts in the file's constants
/// and the numbers that it compares.
Hunt hunt(judging::Submission& submission, const HuntPlan& plan,
          const sandbox::StopCheck& stop = {});

}  // namespace judge::search
