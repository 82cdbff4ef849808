#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "classroom/embedded_files.hpp"
#include "classroom/sheet.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t hardest_cases_shown = 10;

std::string as_html(std::string_view text) {
  std::string safe = printable(text);
  for (const auto& [letter, entity] :
       {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"{", "&#123;"}}) {
    safe = replace_all(safe, letter, entity);
  }
  return safe;
}

std::string feedback_link(const Row& row) {
  std::string address;
  for (const unsigned char letter : row.feedback_file) {
    const bool plain = std::isalnum(letter) != 0 || letter == '.';
    address += plain ? std::string(1, static_cast<char>(letter)) : fmt::format("%{:02X}", letter);
  }
  return fmt::format(R"(<a href="feedback/{}"><bdi>{}</bdi></a>)", address, as_html(row.student));
}

const char* colour_of(std::string_view verdict) {
  return verdict == "AC" ? "good" : "bad";
}

std::string share_cells(std::size_t count, const Sheet& sheet, const char* colour) {
  return fmt::format(R"(<td class="number">{}<td class="share {}"><div style="width:{}%"></div>)",
                     count, colour, 100 * count / sheet.rows.size());
}

std::string introduction(const Sheet& sheet) {
  const Heading& heading = sheet.heading;
  std::string text = fmt::format("<h1>{}</h1>\n<p>{}", as_html(heading.title),
                                 count_of(sheet.rows.size(), "student"));
  if (heading.shard.count > 1) {
    text += fmt::format(" in shard {} of {}", heading.shard.index, heading.shard.count);
  }
  return text + fmt::format(
                    ", {}, compiled with {}. <strong>This page shows hidden cases: keep it from "
                    "students.</strong>\n",
                    count_of(heading.cases.size(), "case"), as_html(heading.compiler));
}

std::string verdict_table(const Sheet& sheet) {
  std::string text = "<h2>Verdicts</h2>\n<table><tr><th>Verdict<th class=number>Students<th>\n";
  for (const auto& [verdict, count] : sheet.verdicts()) {
    text += fmt::format("<tr><td>{}{}\n", as_html(verdict),
                        share_cells(count, sheet, colour_of(verdict)));
  }
  return text + "</table>\n";
}

std::string hardest_cases(const Sheet& sheet) {
  std::vector<std::pair<std::size_t, const CaseLabel*>> failures;
  for (std::size_t index = 0; index < sheet.heading.cases.size(); ++index) {
    const std::size_t count = std::ranges::count_if(sheet.rows, [&](const Row& row) {
      return index < row.mark.cases.size() && row.mark.cases[index] == '-';
    });
    if (count > 0) failures.emplace_back(count, &sheet.heading.cases[index]);
  }
  if (failures.empty()) return "";
  std::ranges::stable_sort(failures, std::greater(), [](const auto& pair) { return pair.first; });
  failures.resize(std::min(failures.size(), hardest_cases_shown));
  std::string text =
      "<h2>Cases failed most</h2>\n"
      "<table><tr><th>Case<th>Group<th>Input<th class=number>Students<th>\n";
  for (const auto& [count, label] : failures) {
    text +=
        fmt::format("<tr><td>{}<td>{}<td><code>{}</code>{}\n", as_html(label->name),
                    as_html(label->group), as_html(label->input), share_cells(count, sheet, "bad"));
  }
  return text + "</table>\n";
}

std::string failure_section(const std::vector<const Row*>& rows, const Heading& heading) {
  const Mark& mark = rows.front()->mark;
  std::string text =
      fmt::format("<section><h3>{}: {}{}</h3>\n", count_of(rows.size(), "student"),
                  as_html(mark.verdict), mark.kind.empty() ? "" : ", " + as_html(mark.kind));
  if (const std::size_t first = mark.cases.find('-'); first < heading.cases.size()) {
    text += fmt::format("<p>{} of {} passed. The first to fail is {}: <code>{}</code>\n",
                        mark.passed(), count_of(heading.cases.size(), "case"),
                        as_html(heading.cases[first].name), as_html(heading.cases[first].input));
  }
  text += "<p>";
  for (const Row* row : rows)
    text += (row == rows.front() ? "" : " &middot; ") + feedback_link(*row);
  if (!mark.detail.empty()) {
    text += fmt::format(
        "\n<details><summary>The failure of <bdi>{}</bdi></summary><pre>{}</pre></details>",
        as_html(rows.front()->student), as_html(mark.detail));
  }
  return text + "</section>\n";
}

/// Those who fail the same cases in the same way have most likely made the same mistake.
std::string failure_groups(const Sheet& sheet) {
  using Failure = std::tuple<std::string_view, std::string_view, std::string_view>;
  std::map<Failure, std::vector<const Row*>> by_failure;
  for (const Row& row : sheet.rows) {
    const Mark& mark = row.mark;
    if (mark.verdict != "AC") by_failure[{mark.verdict, mark.kind, mark.cases}].push_back(&row);
  }
  std::multimap<std::size_t, const std::vector<const Row*>*, std::greater<>> by_size;
  for (const auto& [failure, rows] : by_failure) by_size.emplace(rows.size(), &rows);
  std::string text = by_size.empty() ? "" : "<h2>Students with the same failure</h2>\n";
  for (const auto& [size, rows] : by_size) text += failure_section(*rows, sheet.heading);
  return text;
}

std::string student_table(const Sheet& sheet) {
  std::string text =
      "<h2>Students</h2>\n<table><tr><th>Student<th>Verdict<th class=number>Passed"
      "<th class=number>Score<th>File<th>Note\n";
  for (const Row& row : sheet.rows) {
    text += fmt::format(
        "<tr><td>{}{}<td class={}>{}<td class=number>{}<td class=number>{}<td>{}<td>{}\n",
        feedback_link(row), row.late ? " (late)" : "", colour_of(row.mark.verdict),
        as_html(row.mark.verdict), row.mark.passed(), sheet.score_of(row), as_html(row.file),
        as_html(row.note));
  }
  return text + "</table>\n";
}

}  // namespace

std::string summary_of(const Sheet& sheet) {
  return replace_all(
      replace_all(embedded_text("summary.html"), "{{title}}", as_html(sheet.heading.title)),
      "{{body}}",
      introduction(sheet) + verdict_table(sheet) + hardest_cases(sheet) + failure_groups(sheet) +
          student_table(sheet));
}

}  // namespace judge::classroom
