#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/json.hpp"
#include "base/text.hpp"
#include "kit/notation.hpp"
#include "trace/growth.hpp"
#include "trace/html.hpp"

namespace judge::trace {
namespace {

/// Calls are exact, so they are plotted whenever the learner's solution makes any.
bool plots_calls(const Growth& growth) {
  return growth.yours.is_recursive;
}

std::string summary_of(const Curve& curve) {
  return fmt::format("{}: {}.{}{}", curve.is_recursive ? "calls" : "time (there is no recursion)",
                     curve.fit.text, curve.note.empty() ? "" : " ", curve.note);
}

std::string input_text(const Growth& growth, std::size_t index) {
  return shorten(kit::describe_input(growth.inputs[index], growth.problem.signature), 200);
}

std::string cells_of(const Curve& curve, std::size_t index) {
  if (index >= curve.measurements.size()) return fmt::format("{:>13} {:>5} {:>9}  ", "-", "-", "-");
  const Measurement& measured = curve.measurements[index];
  return fmt::format("{:>13} {:>5} {:>9}{}", with_commas(static_cast<long long>(measured.calls)),
                     measured.max_depth, format_milliseconds(measured.time_ms),
                     measured.is_wrong ? " ✗" : "  ");
}

std::string table_text(const Growth& growth) {
  const std::string heads = fmt::format("{:>13} {:>5} {:>9}  ", "calls", "depth", "time");
  std::string text = fmt::format("{:>4}{:>29}{:>31}\n{:>4}{}{}input\n", "", "yours", "reference",
                                 "n", heads, heads);
  for (std::size_t index = 0; index < growth.sizes.size(); ++index) {
    text += fmt::format("{:>4}{}{}{}\n", growth.sizes[index], cells_of(growth.yours, index),
                        cells_of(growth.reference, index), shorten(input_text(growth, index), 34));
  }
  return text;
}

std::string plot_text(const Growth& growth) {
  constexpr int height = 12;
  constexpr int width = 72;
  const bool of_calls = plots_calls(growth);
  const auto level_of = [&](const Measurement& measured) {
    return std::log10(
        std::max(1.0, of_calls ? static_cast<double>(measured.calls) : measured.time_ms * 1000));
  };
  double top = 1;
  for (const Curve* curve : {&growth.yours, &growth.reference}) {
    for (const Measurement& measured : curve->measurements) top = std::max(top, level_of(measured));
  }
  const int rows_a_decade = std::max(1, height / static_cast<int>(std::ceil(top)));
  const double stride = std::min(5.0, static_cast<double>(width) / growth.sizes.back());
  const auto column_of = [&](std::size_t index) {
    return static_cast<std::size_t>(std::lround((growth.sizes[index] - growth.sizes[0]) * stride)) +
           1;
  };
  const std::size_t columns = column_of(growth.sizes.size() - 1) + 4;
  std::vector<std::string> rows(std::lround(top * rows_a_decade) + 1, std::string(columns, ' '));
  for (const auto& [curve, mark] : {std::pair(&growth.yours, 'y'), {&growth.reference, 'r'}}) {
    for (std::size_t index = 0;
         index < curve->measurements.size() && (curve->is_recursive || !of_calls); ++index) {
      char& cell =
          rows[std::lround(level_of(curve->measurements[index]) * rows_a_decade)][column_of(index)];
      cell = cell == ' ' || cell == mark ? mark : '*';
    }
  }
  std::string text = fmt::format("{}, on a logarithmic scale (y yours, r reference, * both)\n",
                                 of_calls ? "Calls" : "Microseconds");
  for (int row = static_cast<int>(rows.size()) - 1; row >= 0; --row) {
    const bool is_decade = row % rows_a_decade == 0;
    const int decade = row / rows_a_decade;
    rows[row].resize(rows[row].find_last_not_of(' ') + 1);
    text += fmt::format("{:>13} {}{}\n",
                        is_decade ? with_commas(std::llround(std::pow(10, decade))) : "",
                        is_decade ? "┤" : "│", rows[row]);
  }
  std::string axis;
  for (std::size_t index = 0; index < growth.sizes.size(); ++index) {
    if (column_of(index) <= axis.size()) continue;
    axis.resize(column_of(index), ' ');
    axis += std::to_string(growth.sizes[index]);
  }
  return text + fmt::format("{:>13} └{}\n{:>13}  {}\n", "",
                            replace_all(std::string(columns, '-'), "-", "─"), "n", axis);
}

Json curve_json(const Curve& curve, const Growth& growth) {
  constexpr const char* kinds[] = {"unknown", "polynomial", "exponential", "factorial"};
  Json points = Json::array();
  for (const Measurement& measured : curve.measurements) {
    points.push_back({{"n", growth.sizes[points.size()]},
                      {"calls", measured.calls},
                      {"max_depth", measured.max_depth},
                      {"time_ms", measured.time_ms},
                      {"wrong", measured.is_wrong}});
  }
  return {{"class", kinds[static_cast<int>(curve.fit.kind)]},
          {"formula", curve.fit.formula.empty() ? Json() : Json(curve.fit.formula)},
          {"fitted_to", curve.is_recursive ? "calls" : "time"},
          {"summary", summary_of(curve)},
          {"points", points}};
}

}  // namespace

std::string growth_text(const Growth& growth) {
  if (!growth.compile_error.empty()) return printable(growth.compile_error);
  const std::string measurements =
      growth.sizes.empty() ? "" : table_text(growth) + "\n" + plot_text(growth) + "\n";
  return printable(fmt::format("{}Your {}\nThe reference's {}\n", measurements,
                               summary_of(growth.yours), summary_of(growth.reference)));
}

std::string growth_json(const Growth& growth) {
  Json sizes = Json::array();
  for (std::size_t index = 0; index < growth.sizes.size(); ++index)
    sizes.push_back({{"n", growth.sizes[index]}, {"input", input_text(growth, index)}});
  return dump({{"problem", growth.problem.slug},
               {"title", growth.problem.title},
               {"message", growth.compile_error},
               {"sizes", sizes},
               {"yours", curve_json(growth.yours, growth)},
               {"reference", curve_json(growth.reference, growth)}});
}

std::string growth_page(const Growth& growth) {
  return html_page("growth", {"growth.js"}, growth_json(growth));
}

}  // namespace judge::trace
