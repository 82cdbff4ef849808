#include "classroom/results/summary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "classroom/embedded_files.hpp"
#include "classroom/results/html.hpp"

namespace judge::classroom {
namespace {

using Rows = std::vector<const Row*>;

constexpr std::size_t hardest_cases_shown = 5;

std::string meaning_of(const std::string& verdict) {
  for (int code = 0; code <= static_cast<int>(execution::Verdict::compile_error); ++code) {
    if (code_of(execution::Verdict(code)) == verdict)
      return std::string(title_of(execution::Verdict(code)));
  }
  if (verdict == broke_a_rule) return "Right answers, but a rule of method is broken";
  return verdict == nothing_to_grade ? "No file to grade" : "The judge failed: grade again";
}

const char* colour_of(std::string_view verdict) {
  return verdict == "AC" ? "good" : "bad";
}

std::string share_cells(std::size_t count, const Sheet& sheet, const char* colour) {
  return fmt::format(R"(<td class="number">{}<td class="share {}"><div style="width:{}%"></div>)",
                     count, colour, 100 * count / sheet.rows.size());
}

std::string names_of(const Rows& rows) {
  std::vector<std::string> links;
  links.reserve(rows.size());
  for (const Row* row : rows) links.push_back(feedback_link(*row));
  return "<p>" + join(links, " &middot; ") + "\n";
}

/// The largest group first.
template <class Key>
std::vector<Rows> grouped(const Rows& rows, Key key_of_row) {
  std::map<std::string, Rows> by_key;
  for (const Row* row : rows) by_key[key_of_row(*row)].push_back(row);
  std::vector<Rows> groups;
  groups.reserve(by_key.size());
  for (auto& [key, group] : by_key) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater(), &Rows::size);
  return groups;
}

std::string introduction(const Sheet& sheet) {
  const Heading& heading = sheet.heading;
  std::string text = fmt::format("<h1>{}</h1>\n<p>{}", as_html(heading.title),
                                 count_of(sheet.rows.size(), "student"));
  if (heading.shard.count > 1) {
    text += fmt::format(" in shard {} of {}", heading.shard.index, heading.shard.count);
  }
  std::vector<double> scores;
  for (const Row& row : sheet.rows) {
    if (row.total.score && !row.sent_nothing()) scores.push_back(*row.total.score);
  }
  std::ranges::sort(scores);
  if (!scores.empty()) {
    const double median = (scores[scores.size() / 2] + scores[(scores.size() - 1) / 2]) / 2;
    text += fmt::format("; the median of those who sent work is {} of {}", hundredths(median),
                        heading.points());
  }
  text += fmt::format(
      ". Compiled with {}. <strong>This page shows hidden cases: keep it from students.</strong>\n",
      as_html(heading.compiler));
  text += "<nav>";
  for (std::size_t at = 0; at < heading.problems.size(); ++at) {
    text += fmt::format("<a href=#problem-{}>{}</a>", at, as_html(heading.problems[at].title));
  }
  if (heading.shard.count == 1) text += "<a href=#similar>Similar files</a>";
  text += "<a href=#students>Students</a></nav>\n";
  if (const auto names = sheet.unmatched(); !names.empty()) {
    text += "<section class=warning><h3>Sent work, but are not on the roster</h3><p>" +
            as_html(join(names, "; ")) + "</section>\n";
  }
  return text;
}

/// The part of the page that is about one problem.
class ProblemReport {
 public:
  ProblemReport(const Sheet& sheet, std::size_t problem)
      : sheet_(sheet), problem_(problem), column_(sheet.heading.problems[problem]) {}

  std::string html() const {
    return fmt::format("<h2 id=problem-{}>{}</h2>\n<p>{}, {} points.\n", problem_,
                       as_html(column_.title), count_of(column_.cases.size(), "case"),
                       column_.points) +
           verdict_table() + hardest_cases() + failures();
  }

 private:
  const Part& part(const Row& row) const { return row.parts[problem_]; }

  std::string verdict_table() const {
    std::map<std::string, std::size_t> counts;
    for (const Row& row : sheet_.rows) ++counts[part(row).mark.verdict];
    std::string text = "<table><tr><th>Verdict<th>Meaning<th class=number>Students<th>\n";
    for (const auto& [verdict, count] : counts) {
      text += fmt::format("<tr><td>{}<td>{}{}\n", as_html(verdict), meaning_of(verdict),
                          share_cells(count, sheet_, colour_of(verdict)));
    }
    return text + "</table>\n";
  }

  std::string hardest_cases() const {
    std::vector<std::pair<std::size_t, const CaseLabel*>> failed;
    for (std::size_t index = 0; index < column_.cases.size(); ++index) {
      const std::size_t count = std::ranges::count_if(sheet_.rows, [&](const Row& row) {
        const std::string& results = part(row).mark.cases;
        return !part(row).untouched && index < results.size() && results[index] == '-';
      });
      if (count > 0) failed.emplace_back(count, &column_.cases[index]);
    }
    if (failed.empty()) return "";
    std::ranges::stable_sort(failed, std::greater(), [](const auto& pair) { return pair.first; });
    failed.resize(std::min(failed.size(), hardest_cases_shown));
    std::string text =
        "<p><table><tr><th>Cases failed most<th>Group<th>Input<th class=number>Students<th>\n";
    for (const auto& [count, label] : failed) {
      text += fmt::format("<tr><td>{}<td>{}<td><code>{}</code>{}\n", as_html(label->name),
                          as_html(label->group), as_html(label->input),
                          share_cells(count, sheet_, "bad"));
    }
    return text + "</table>\n";
  }

  /// Files that fail the same cases, and the first of them with the same output.
  std::string same_behaviour(const Rows& rows) const {
    const Mark& mark = part(*rows.front()).mark;
    std::string text = "<section>" + names_of(rows);
    if (const std::size_t first = mark.cases.find('-'); first < column_.cases.size()) {
      text +=
          fmt::format("<p class=quiet>{} of {} passed. The first to fail is {}: <code>{}</code>\n",
                      mark.passed(), count_of(column_.cases.size(), "case"),
                      as_html(column_.cases[first].name), as_html(column_.cases[first].input));
    }
    for (const Rows& alike : grouped(rows, [&](const Row& row) { return part(row).mark.detail; })) {
      const std::string& detail = part(*alike.front()).mark.detail;
      if (detail.empty()) continue;
      std::vector<std::string> names;
      names.reserve(alike.size());
      for (const Row* row : alike) names.push_back("<bdi>" + as_html(row->who.name) + "</bdi>");
      text += fmt::format("<details><summary>The failure{}</summary><pre>{}</pre></details>\n",
                          alike.size() == rows.size() ? "" : " of " + join(names, "; "),
                          as_html(detail));
    }
    return text + "</section>\n";
  }

  std::string headline(const Row& row) const {
    std::string failure = failure_of(part(row));
    if (part(row).untouched || failure == missing_undo) return failure;
    const std::string& verdict = part(row).mark.verdict;
    return verdict + (failure.empty() || failure == meaning_of(verdict) ? "" : ", " + failure);
  }

  std::string failures() const {
    Rows failing;
    for (const Row& row : sheet_.rows) {
      if (part(row).mark.verdict != "AC") failing.push_back(&row);
    }
    std::string text;
    for (const Rows& rows : grouped(failing, [&](const Row& row) { return headline(row); })) {
      text += fmt::format("<section><h3>{}: {}</h3>\n", count_of(rows.size(), "student"),
                          as_html(headline(*rows.front())));
      const Part& first = part(*rows.front());
      if (first.untouched || first.mark.verdict == nothing_to_grade) {
        text += names_of(rows);
      } else {
        for (const Rows& alike :
             grouped(rows, [&](const Row& row) { return part(row).mark.behaviour; })) {
          text += same_behaviour(alike);
        }
      }
      text += "</section>\n";
    }
    return text;
  }

  const Sheet& sheet_;
  std::size_t problem_;
  const Column& column_;
};

std::string student_row(const Row& row, const Heading& heading) {
  std::string text =
      fmt::format("<tr><td>{}<td class=number>{}", feedback_link(row), score_text(row.total.score));
  std::vector<std::string> notes;
  for (std::size_t at = 0; at < row.parts.size(); ++at) {
    const Part& part = row.parts[at];
    text += fmt::format(R"(<td class=number title="{}">{} <span class={} title="{}">{}</span>)",
                        as_html(part.file), row.total.by_problem[at], colour_of(part.mark.verdict),
                        meaning_of(part.mark.verdict),
                        part.untouched ? "template" : as_html(part.mark.verdict));
    const std::string note = heading.is_assignment && !row.sent_nothing()
                                 ? heading.problems[at].slug + ": " + part.note
                                 : part.note;
    if (!part.note.empty() && std::ranges::count(notes, note) == 0) notes.push_back(note);
  }
  if (!row.total.overrides.empty()) notes.push_back(row.total.overrides);
  return text + fmt::format("<td class=number>{}<td>{}\n",
                            row.total.days_late > 0 ? std::to_string(row.total.days_late) : "",
                            as_html(join(notes, "; ")));
}

std::string student_table(const Sheet& sheet) {
  std::string text =
      "<h2>Students</h2>\n<p class=quiet>A heading sorts the table, and a name opens the "
      "feedback.\n"
      "<div class=wide><table id=students><thead><tr><th>Student<th class=number>Score";
  for (const Column& column : sheet.heading.problems)
    text += "<th class=number>" + as_html(column.slug);
  text += "<th class=number>Days late<th>Note<tbody>\n";
  for (const Row& row : sheet.rows) text += student_row(row, sheet.heading);
  return text + "</table></div>\n";
}

}  // namespace

std::string summary_of(const Graded& graded) {
  const Sheet& sheet = graded.sheet;
  std::string body = introduction(sheet);
  for (std::size_t problem = 0; problem < sheet.heading.problems.size(); ++problem) {
    body += ProblemReport(sheet, problem).html();
  }
  if (sheet.heading.shard.count == 1) body += similar_work_html(graded.similar, sheet);
  return replace_all(
      replace_all(embedded_text("summary.html"), "{{title}}", as_html(sheet.heading.title)),
      "{{body}}", body + student_table(sheet));
}

}  // namespace judge::classroom
