#pragma once

#include <string>
#include <vector>

#include "judging/examiner.hpp"
#include "source/source.hpp"
#include "trace/fit.hpp"

namespace judge::trace {

struct Measurement {
  std::size_t calls = 0;
  std::size_t max_depth = 0;
  double time_ms = 0;  ///< Of the optimised build without probes.
  bool is_wrong = false;
};

/// How the cost of one solution grows.
struct Curve {
  std::vector<Measurement> measurements;  ///< For the first of the sizes, until it was too slow.
  bool is_recursive = false;              ///< If so the fit is to the calls, and else to the time.
  Fit fit;
  std::string note;  ///< Why it ends early, or that an answer was wrong; or empty.
};

struct Growth {
  kit::Problem problem;
  std::string compile_error;  ///< If there is one, nothing was measured.
  std::vector<int> sizes;
  std::vector<std::string> inputs;  ///< For each size.
  Curve yours;
  Curve reference;
};

/// Runs `source` and the reference, confined, on the problem's hard input of each size that its
/// constraints allow, until each is too slow. Throws InputError if the problem has no such inputs.
Growth measure_growth(judging::Examiner& examiner, const source::Source& source,
                      const sandbox::StopCheck& stop = {});

/// A table, a plot and the fits, as text that cannot steer a terminal.
std::string growth_text(const Growth& growth);

/// One JSON object.
std::string growth_json(const Growth& growth);

/// A whole HTML page. It loads nothing, and needs only `allow-scripts` in a sandboxed frame.
std::string growth_page(const Growth& growth);

}  // namespace judge::trace
