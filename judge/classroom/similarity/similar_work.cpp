#include "classroom/similarity/similar_work.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "classroom/results/html.hpp"
#include "classroom/similarity/likeness.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t most_leads_per_problem = 200;

void add_similar_work(const Sheet& sheet, std::size_t problem, std::vector<SimilarWork>& found) {
  std::map<std::string_view, std::vector<std::size_t>> rows_by_shape;
  std::set<std::string_view> hand_ins;
  for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
    const Part& part = sheet.rows[row].parts[problem];
    if (part.mark.shape.empty() || part.untouched ||
        !hand_ins.insert(sheet.rows[row].hand_ins.front()).second)
      continue;
    rows_by_shape[part.mark.shape].push_back(row);
  }
  std::vector<Specimen> specimens;
  specimens.reserve(rows_by_shape.size());
  for (const auto& [shape, rows] : rows_by_shape) specimens.push_back({shape, rows.size()});
  const Likenesses likenesses(specimens, sheet.heading.problems[problem].template_shape);
  std::vector<Likeness> leads = likenesses.leads();
  leads.resize(std::min(leads.size(), most_leads_per_problem));
  for (const auto& [one, other, percent] : leads) {
    std::vector<std::size_t> rows = rows_by_shape[specimens[one].shape];
    const std::vector<std::size_t>& more = rows_by_shape[specimens[other].shape];
    SimilarWork work{.problem = problem,
                     .percent = percent,
                     .sides = {{{rows.front(), likenesses.shared_lines(one, other)},
                                {more.back(), likenesses.shared_lines(other, one)}}}};
    if (one != other) rows.insert(rows.end(), more.begin(), more.end());
    std::ranges::sort(rows);
    work.rows = std::move(rows);
    found.push_back(std::move(work));
  }
}

std::string side_html(const SimilarWork::Side& side, std::size_t problem, const Sheet& sheet) {
  const Row& row = sheet.rows[side.row];
  const Part& part = row.parts[problem];
  std::string text = fmt::format("<div><p><bdi>{}</bdi>: <code>{}</code><pre>",
                                 as_html(row.who.name), as_html(part.file));
  int number = 0;
  for (const std::string_view line : split(part.text, '\n')) {
    text += side.shared_lines.contains(++number) ? "<mark>" + as_html(line) + "</mark>\n"
                                                 : as_html(line) + "\n";
  }
  return text + "</pre></div>";
}

}  // namespace

std::vector<SimilarWork> find_similar_work(const Sheet& sheet) {
  std::vector<SimilarWork> found;
  for (std::size_t problem = 0; problem < sheet.heading.problems.size(); ++problem)
    add_similar_work(sheet, problem, found);
  std::ranges::stable_sort(found, std::greater(), &SimilarWork::percent);
  return found;
}

std::string similar_work_html(const std::vector<SimilarWork>& leads, const Sheet& sheet) {
  std::string text =
      "<h2 id=similar>Similar files</h2>\n<p class=quiet>Each is a lead for you to read, and "
      "changed no mark. "
      "Names, comments, "
      "layout, order, the template and what most of the class wrote are left out.\n";
  if (leads.empty()) return text + "<p>None was found.\n";
  for (const SimilarWork& work : leads) {
    std::vector<std::string> names;
    names.reserve(work.rows.size());
    for (const std::size_t row : work.rows) names.push_back(feedback_link(sheet.rows[row]));
    text += fmt::format(
        "<details><summary>{}% in {}: {}</summary><div class=sides>{}{}</div></details>\n",
        work.percent, as_html(sheet.heading.problems[work.problem].slug), join(names, " &middot; "),
        side_html(work.sides[0], work.problem, sheet),
        side_html(work.sides[1], work.problem, sheet));
  }
  return text;
}

}  // namespace judge::classroom
