#include "trace/fit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace judge::trace {
namespace {

constexpr std::size_t fewest_samples = 4;
constexpr std::size_t most_samples = 10;

/// The least-squares line of the logarithm of the cost against some function of the size.
struct Line {
  Fit::Kind kind;
  double slope;
  double misfit;  ///< The residuals' share of the spread of the costs.
};

Line fit_line(const std::vector<Sample>& samples, Fit::Kind kind,
              const std::function<double(double)>& shape) {
  // Neighbours are averaged, since many searches treat odd and even sizes differently.
  std::vector<std::pair<double, double>> points;
  double mean_x = 0;
  double mean_y = 0;
  const auto count = static_cast<double>(samples.size() - 1);
  for (std::size_t index = 1; index < samples.size(); ++index) {
    const auto& [x, y] = points.emplace_back(
        (shape(samples[index - 1].size) + shape(samples[index].size)) / 2,
        (std::log(samples[index - 1].cost) + std::log(samples[index].cost)) / 2);
    mean_x += x / count;
    mean_y += y / count;
  }
  double xx = 0;
  double xy = 0;
  double yy = 1e-12;
  for (const auto& [x, y] : points) {
    xx += (x - mean_x) * (x - mean_x);
    xy += (x - mean_x) * (y - mean_y);
    yy += (y - mean_y) * (y - mean_y);
  }
  return {kind, xy / xx, std::sqrt(std::max(0.0, 1 - (xy * xy / (xx * yy))))};
}

/// Small sizes feel the lower terms: n^2 - 2n is nearer to (n - 1)^2 than to any power of n.
Line fit_polynomial(const std::vector<Sample>& samples) {
  Line best{Fit::Kind::polynomial, 0, 2};
  const int smallest = samples.front().size;
  for (int halves = 2 * (1 - smallest); halves <= 4; ++halves) {
    const double shift = halves / 2.0;
    const Line line = fit_line(samples, best.kind, [=](double n) { return std::log(n + shift); });
    if (line.misfit < best.misfit) best = line;
  }
  return best;
}

/// Stirling's formula.
double log_factorial(double n) {
  return ((n + 0.5) * std::log(n)) - n + (1 / (12 * n));
}

std::string rounded(double number, double tolerance) {
  return fmt::format("{:.{}f}", number, std::abs(number - std::round(number)) < tolerance ? 0 : 1);
}

Fit cannot_tell(const std::string& reason) {
  return {Fit::Kind::unknown, "", "the data cannot tell: " + reason};
}

Fit fit_of(const Line& line) {
  if (line.kind == Fit::Kind::factorial) {
    return {line.kind, "n!",
            "factorial, like n!: each step in n multiplies it by more than the last"};
  }
  if (line.kind == Fit::Kind::exponential) {
    const std::string formula = rounded(std::exp(line.slope), 0.05) + "^n";
    return {line.kind, formula, "exponential, like " + formula};
  }
  const std::string degree = rounded(line.slope, 0.2);
  const std::string formula = degree == "1" ? "n" : "n^" + degree;
  return {line.kind, formula, "polynomial, like " + formula};
}

}  // namespace

Fit fit_growth(std::vector<Sample> samples) {
  if (samples.size() < fewest_samples)
    return cannot_tell(fmt::format("it takes {} sizes that are large enough", fewest_samples));
  // The smallest sizes say least of the trend.
  const std::size_t kept = std::min(
      samples.size(), std::clamp(samples.size() * 2 / 3, fewest_samples + 1, most_samples));
  samples.erase(samples.begin(), samples.end() - static_cast<long>(kept));
  const auto [lowest, highest] = std::ranges::minmax(samples, {}, &Sample::cost);
  if (lowest.cost == highest.cost) return {Fit::Kind::polynomial, "1", "constant"};

  std::vector<Line> lines{fit_polynomial(samples),
                          fit_line(samples, Fit::Kind::exponential, [](double n) { return n; }),
                          fit_line(samples, Fit::Kind::factorial, log_factorial)};
  std::ranges::sort(lines, {}, &Line::misfit);
  const double worst_misfit = kept == fewest_samples ? 0.01 : 0.05;
  constexpr double clear_lead = 1.5;
  if (lines[0].misfit > worst_misfit || lines[0].slope <= 0)
    return cannot_tell("it follows no smooth curve");
  if (lines[1].misfit < clear_lead * lines[0].misfit)
    return cannot_tell("two classes fit about as well");
  return fit_of(lines[0]);
}

}  // namespace judge::trace
