#include "explain/json_view.hpp"

#include <cmath>

#include "base/text.hpp"
#include "explain/cause_view.hpp"
#include "explain/drawing.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t value_bytes_shown = 4000;
constexpr std::size_t pictures_shown = 6;

double rounded(double milliseconds) {
  return std::round(milliseconds * 1000) / 1000;
}

/// Inputs and answers are JSON text already, and a tree of a large one would take 20 times the
/// memory, so they are added to a finished object as they are.
void add_text(std::string& object, std::string_view key, std::string_view json_text) {
  object.back() = ',';
  object.append("\"").append(key).append("\":").append(json_text) += '}';
}

void add_values(std::string& object, const std::string& input, const std::string& expected,
                const std::optional<std::string>& output) {
  add_text(object, "input", input);
  add_text(object, "expected", expected);
  add_text(object, "output", output ? std::string_view(*output) : "null");
}

std::string failure_json(const FailedCase& failure, const std::string& kind) {
  std::string object = dump({{"case", failure.name},
                             {"group", name_of(failure.group)},
                             {"kind", kind},
                             {"shrunk", failure.shrunk},
                             {"passes_alone", failure.passes_alone},
                             {"printed", shorten(failure.prints, 4096)}});
  add_values(object, failure.input, failure.expected, failure.output);
  return object;
}

std::string case_json(const judging::CaseResult& result) {
  std::string object = dump({{"name", result.name},
                             {"group", name_of(result.group)},
                             {"verdict", code_of(result.verdict)},
                             {"time_ms", rounded(result.time_ms)}});
  if (result.expected.empty()) return object;
  add_text(object, "printed", dump(result.prints));
  add_values(object, result.input, result.expected, result.output);
  return object;
}

struct PartAsJson {
  const kit::Problem& problem;

  Json operator()(const Sentence& sentence) const {
    return {{"part", "sentence"}, {"text", printable(sentence.text)}};
  }

  Json operator()(const Listing& listing) const {
    return {{"part", "listing"}, {"code", listing.code}};
  }

  Json operator()(const Quote& quote) const {
    return {{"part", "quote"},
            {"line", quote.line},
            {"code", printable(quote.code)},
            {"column", quote.column == 0 ? Json() : Json(quote.column)}};
  }

  Json operator()(const Rows& rows) const {
    Json part{{"part", "rows"}, {"label", rows.label}};
    part.update(rows_json(rows, problem));
    return part;
  }

  Json operator()(const Timings& timings) const {
    Json rows = Json::array();
    for (const Timings::Row& row : timings.rows) {
      rows.push_back({{"input", row.input},
                      {"time_ms", rounded(row.yours_ms)},
                      {"reference_ms", rounded(row.reference_ms)}});
    }
    return {{"part", "timings"}, {"rows", rows}};
  }
};

}  // namespace

Json value_json(std::string_view value, kit::Type type, const kit::Problem& problem) {
  Json view{{"text", printable(shorten(value, value_bytes_shown))}};
  if (const Picture picture = draw(value, type, problem); !picture.empty())
    view[type.scalar == kit::Scalar::tree ? "tree" : "board"] = picture;
  return view;
}

Json rows_json(const Rows& rows, const kit::Problem& problem) {
  Json shown = Json::array();
  for (const std::string& row : rows.first) {
    shown.push_back(value_json(row, problem.signature.answer_type().item(), problem));
    const bool is_drawn = shown.front().size() > 1;
    if (is_drawn && shown.size() == pictures_shown) break;
  }
  return {{"count", rows.count}, {"shown", shown}};
}

Json explanation_json(const Explanation& explanation, const kit::Problem& problem) {
  Json parts = Json::array();
  for (const Part& part : explanation.parts) parts.push_back(std::visit(PartAsJson{problem}, part));
  return parts;
}

Json caveats_json(const Account& account) {
  Json texts = Json::array();
  for (const Sentence& caveat : account.caveats) texts.push_back(caveat.text);
  return texts;
}

std::string report_json(const judging::Report& report, const Account& account,
                        const kit::Problem& problem, const std::string& message, bool shows_fix) {
  const int line = account.explanation.line();
  const judging::Phases& phases = report.phases;
  std::string object = dump({{"problem", problem.slug},
                             {"verdict", code_of(report.verdict)},
                             {"message", message},
                             {"line", line == 0 ? Json() : Json(line)},
                             {"explanation", explanation_json(account.explanation, problem)},
                             {"caveats", caveats_json(account)},
                             {"cause", cause_json(account, problem)},
                             {"remarks", remarks_json(account)},
                             {"passed", report.passed},
                             {"total", report.total},
                             {"swept", report.swept},
                             {"time_ms", rounded(report.time_ms)},
                             {"reference_ms", rounded(report.reference_ms)},
                             {"memory_kb", report.memory_kb},
                             {"upper_bounds", report.upper_bounds},
                             {"compile_ms", rounded(report.compile_ms())},
                             {"phases_ms",
                              {{"read", rounded(phases.read)},
                               {"checked_compile", rounded(phases.checked_compile)},
                               {"optimised_compile", rounded(phases.optimised_compile)},
                               {"link", rounded(phases.link)},
                               {"checked_run", rounded(phases.checked_run)},
                               {"optimised_run", rounded(phases.optimised_run)}}}});
  if (shows_fix) {
    const bool has_fix = account.cause && account.cause->fix;
    add_text(object, "fix", has_fix ? dump({{"source", *account.cause->fix}}) : "null");
  }
  std::vector<std::string> cases;
  cases.reserve(report.cases.size());
  for (const judging::CaseResult& result : report.cases) cases.push_back(case_json(result));
  add_text(object, "cases", "[" + join(cases, ",") + "]");
  add_text(object, "failure",
           account.failure ? failure_json(*account.failure, account.explanation.kind) : "null");
  return object;
}

}  // namespace judge::explain
