#pragma once

#include <cstdint>

#include <string>
#include <vector>

#include "judging/examiner.hpp"
#include "source/source.hpp"

namespace judge::authoring {

struct HardenPlan {
  std::size_t inputs = 2000;  ///< The most that a survivor is tried on.
  std::uint32_t seed = 1;
  std::vector<source::Source> submissions;
  bool add = false;  ///< Store the cases that are found.
  toolchain::Progress progress;
};

enum class Fate : std::uint8_t {
  killed,             ///< It fails a stored case.
  timed_out,          ///< It is far slower than its original on a stored case, and never wrong.
  exposed,            ///< It passes the stored cases, and fails one that was found.
  indistinguishable,  ///< It passes everything.
};

struct Examined {
  std::string name;
  Fate fate = Fate::indistinguishable;
};

struct Finding {
  kit::Case entry;
  std::vector<std::string> exposes;
  std::string obstacle;  ///< Why it cannot be a hidden case. Empty if it can.
};

struct Hardening {
  std::string slug;
  std::size_t solutions = 0;
  std::size_t inputs = 0;
  std::vector<Examined> mutants;
  std::vector<Examined> submissions;
  std::vector<Finding> findings;
};

/// Measures the sample and hidden cases against mutants of the accepted solutions and against
/// submissions, and finds small cases for those that are wrong and still pass.
Hardening harden(judging::Examiner& examiner, const HardenPlan& plan);

}  // namespace judge::authoring
