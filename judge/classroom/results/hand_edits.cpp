#include "classroom/results/hand_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"

namespace judge::classroom {
namespace {

/// The id outlasts a change of name, if it is this student's alone.
std::string lasting_name(const Row& row, const Sheet& sheet) {
  const auto shares_id = [&](const Row& other) {
    return other.who.id == row.who.id || other.who.name == row.who.id;
  };
  return row.who.id.empty() || std::ranges::count_if(sheet.rows, shares_id) > 1 ? row.who.name
                                                                                : row.who.id;
}

class SheetEdits {
 public:
  SheetEdits(const OutputFolder& folder, std::string name)
      : sheet_(folder.earlier()), name_(std::move(name)), path_(folder.path() / name_) {}

  void add_to(std::vector<Override>& edits) {
    std::vector<Cells> rows = parse_table(read_table_text(path_), path_).rows;
    const auto header = std::ranges::find_if(rows, [](const Cells& cells) {
      return std::ranges::count(cells, "student", folded) > 0 &&
             std::ranges::count(cells, "score", folded) > 0;
    });
    if (header == rows.end()) refuse("no longer has the columns student and score");
    header_ = *header;
    std::map<std::string, const Row*> by_name;
    for (const Row& row : sheet_.rows) by_name[row.who.name] = by_name[inert(row.who.name)] = &row;
    for (auto cells = header + 1; cells != rows.end(); ++cells) {
      const std::string& student = cell(*cells, "student");
      const Row* row = by_name[student];
      if (row == nullptr) {
        // A spreadsheet drops the zeros before a name that is a number.
        row = row_with_feedback(cell(*cells, "feedback"));
      }
      if (row == nullptr && !cell(*cells, "verdict").empty()) {
        refuse(fmt::format("has a row for \"{}\", whom the judge did not grade",
                           shorten(student, 80)));
      }
      if (row != nullptr) add_row(*cells, *row, edits);
    }
  }

 private:
  [[noreturn]] void refuse(const std::string& complaint) const {
    throw InputError(
        fmt::format("{} was edited, and {}. Correct it, or move it away and put your changes in "
                    "overrides.toml.",
                    path_.string(), complaint));
  }

  const std::string& cell(const Cells& cells, const std::string& column) const {
    return cell_at(cells, std::ranges::find(header_, folded(column), folded) - header_.begin());
  }

  const Row* row_with_feedback(const std::string& name) const {
    const auto found = std::ranges::find(sheet_.rows, folded(name),
                                         [](const Row& row) { return folded(feedback_name(row)); });
    return found == sheet_.rows.end() ? nullptr : &*found;
  }

  void add_row(const Cells& cells, const Row& row, std::vector<Override>& edits) const {
    const auto add = [&](const std::string& column, std::optional<double> before,
                         const std::string& problem) {
      const std::string& text = cell(cells, column);
      const auto score = decimal_in(text);
      if (text.empty() || (score && before && hundredths(*score) == *before)) return;
      if (!score || *score < 0) {
        refuse(fmt::format("the score of {} is \"{}\", which is no number from 0 up", row.who.name,
                           shorten(text, 40)));
      }
      edits.push_back({.student = lasting_name(row, sheet_),
                       .problem = problem,
                       .score = hundredths(*score),
                       .place = name_});
    };
    for (std::size_t at = 0; sheet_.heading.is_assignment && at < row.parts.size(); ++at) {
      const std::string& slug = sheet_.heading.problems[at].slug;
      add(slug, row.total.by_problem[at], slug);
    }
    add("score", row.total.score, "");
  }

  const Sheet& sheet_;
  std::string name_;
  fs::path path_;
  Cells header_;
};

std::string added_lines(std::string_view edited, std::string_view original) {
  std::set<std::string_view> known;
  for (const std::string_view line : split(original, '\n')) known.insert(trim(line));
  std::string added;
  for (const std::string_view line : split(edited, '\n')) {
    if (!trim(line).empty() && !known.contains(trim(line))) added.append(line) += '\n';
  }
  return printable(trim(added));
}

}  // namespace

std::vector<Override> hand_edits_in(const OutputFolder& folder) {
  const Sheet& sheet = folder.earlier();
  std::vector<Override> edits;
  if (sheet.rows.empty()) return edits;
  for (const char* name : {"grades.csv", "grades-excel.csv"}) {
    if (folder.edited_text(name)) SheetEdits(folder, name).add_to(edits);
  }
  for (const Row& row : sheet.rows) {
    const auto edited = folder.edited_text(feedback_name(row));
    if (!edited) continue;
    const std::string comment = added_lines(decode_text(*edited).value_or(""), row.total.feedback);
    if (!comment.empty()) {
      edits.push_back(
          {.student = lasting_name(row, sheet), .comment = comment, .place = feedback_name(row)});
    }
  }
  return edits;
}

}  // namespace judge::classroom
