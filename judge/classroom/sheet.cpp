#include "classroom/sheet.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace judge::classroom {

std::map<std::string, std::size_t> Sheet::verdicts() const {
  std::map<std::string, std::size_t> counts;
  for (const Row& row : rows) ++counts[row.mark.verdict];
  return counts;
}

std::string Sheet::score_of(const Row& row) const {
  if (row.mark.verdict == judge_failed) return "";
  return fmt::format("{}", heading.scheme.score(row.mark.passed(), heading.cases.size()));
}

std::string csv_field(std::string_view text) {
  std::string field;
  // Where the decimal mark is a comma, spreadsheets start a new cell at each semicolon.
  bool starts_cell = true;
  for (const char letter : text) {
    if (starts_cell && contains("=+-@", {&letter, 1})) field += '\'';
    field += letter;
    starts_cell =
        contains(";\t\r\n", {&letter, 1}) || (starts_cell && contains(" \"", {&letter, 1}));
  }
  if (field.find_first_of(",;\"\r\n") == std::string::npos) return field;
  return "\"" + replace_all(field, "\"", "\"\"") + "\"";
}

std::string csv_of(const Sheet& sheet) {
  std::string text =
      "student,problem,verdict,passed,total,score,time_ms,id,late,file,failure,note,feedback\n";
  const Heading& heading = sheet.heading;
  const std::size_t total = heading.cases.size();
  for (const Row& row : sheet.rows) {
    const Mark& mark = row.mark;
    text += fmt::format("{},{},{},{},{},{},{:.2f},{},{},{},{},{},{}\n", csv_field(row.student),
                        csv_field(heading.problem), mark.verdict, mark.passed(), total,
                        sheet.score_of(row), mark.time_ms, csv_field(row.id), row.late ? "yes" : "",
                        csv_field(row.file), csv_field(mark.kind), csv_field(row.note),
                        csv_field("feedback/" + row.feedback_file));
  }
  return text;
}

}  // namespace judge::classroom
