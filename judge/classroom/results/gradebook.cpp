#include "classroom/results/gradebook.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/intake/zip.hpp"
#include "classroom/names.hpp"

namespace judge::classroom {
namespace {

bool is_points_row(const Cells& cells) {
  return folded(cells[0]) == "pointspossible";
}

/// "Homework 3" for "Homework 3 (5001)". Empty for a column that is no assignment's.
std::string assignment_title(const std::string& header) {
  const std::size_t open = header.rfind(" (");
  const bool has_id = open != std::string::npos && header.ends_with(')') &&
                      is_number(between(header.substr(open), "(", ")"));
  return has_id ? header.substr(0, open) : "";
}

std::size_t canvas_column(const Roster& roster, const Heading& heading) {
  const Cells& header = roster.table.rows[0];
  const std::string& named = heading.roster.column;
  const std::string wanted = folded(named.empty() ? heading.title : named);
  std::vector<std::size_t> assignments;
  std::vector<std::size_t> fitting;
  for (std::size_t column = 0; column < header.size(); ++column) {
    const std::string title = assignment_title(header[column]);
    if (!title.empty()) assignments.push_back(column);
    if (folded(title) == wanted || folded(header[column]) == wanted ||
        header[column].ends_with("(" + named + ")")) {
      fitting.push_back(column);
    }
  }
  if (fitting.size() == 1) return fitting[0];
  // A lone column that has marks already may well be another assignment's.
  const auto is_unmarked = [&](const Enrolled& person) {
    return cell_at(roster.table.rows[person.row], assignments[0]).empty();
  };
  if (named.empty() && assignments.size() == 1 && std::ranges::all_of(roster.people, is_unmarked))
    return assignments[0];
  std::vector<std::string> choices;
  choices.reserve(assignments.size());
  for (const std::size_t column : assignments) choices.push_back(header[column]);
  throw InputError(fmt::format(
      "The gradebook has {} for \"{}\". {}", fitting.empty() ? "no column" : "several columns",
      named.empty() ? heading.title : named,
      choices.empty()
          ? "Publish the assignment in Canvas, and export again."
          : "Name one of these with --column: " + shorten(join(choices, ", "), 1000) + "."));
}

/// What the course system has as full marks; empty if it does not say.
std::string maximum_in(const Roster& roster, std::size_t column) {
  const std::vector<Cells>& rows = roster.table.rows;
  if (roster.system == System::moodle) return cell_at(rows[roster.people[0].row], column + 1);
  const auto points = std::ranges::find_if(rows, is_points_row);
  return points == rows.end() ? "" : cell_at(*points, column);
}

std::map<std::string, const HandIn*> hand_ins_by_key(const Sheet& sheet) {
  std::map<std::string, const HandIn*> by_key;
  for (const HandIn& hand_in : sheet.hand_ins) by_key[key_of(hand_in)] = &hand_in;
  return by_key;
}

std::string without_letters(std::string text, std::string_view letters) {
  std::erase_if(text, [&](char letter) { return contains(letters, {&letter, 1}); });
  return text;
}

/// Canvas takes the first two numbers of the name for the user and one of their attachments, and
/// shows the feedback under that attachment's name. So it has to read well as such a file.
std::optional<ZipEntry> canvas_feedback(const HandIn& hand_in, const Row& row) {
  const auto rank = [](const SentFile& file) {
    const FileKind kind = kind_of(file.name);
    return std::tuple(file.upload_number > 0, kind == FileKind::source, kind != FileKind::other,
                      file.upload_number);
  };
  const auto file = std::ranges::max_element(hand_in.files, {}, rank);
  if (file == hand_in.files.end() || file->upload_number == 0) return std::nullopt;
  const Sender& sender = hand_in.sender;
  std::string name = sender.name.starts_with("anon_")
                         ? "anon"
                         : without_letters(shorten(sender.name, 100), "_/\\");
  if (name.empty() || is_number(name)) name = "student";
  const std::string stem = fmt::format("{}_{}_{}_feedback", name, sender.id, file->upload_number);
  if (kind_of(file->name) == FileKind::zip)
    return ZipEntry{stem + ".zip", zip_of({{"feedback.txt", row.total.feedback}})};
  if (kind_of(file->name) != FileKind::source) return ZipEntry{stem + ".txt", row.total.feedback};
  ZipEntry entry{stem + ".cpp"};
  for (const std::string_view line : split(row.total.feedback, '\n')) {
    entry.bytes.append(line.empty() ? "//" : "// ").append(line) += '\n';
  }
  return entry;
}

}  // namespace

Gradebook::Gradebook(Roster roster, const Heading& heading) : roster_(std::move(roster)) {
  const Cells& header = roster_.table.rows[0];
  // Canvas finds the ids by their place.
  const bool is_rearranged = roster_.system == System::canvas &&
                             folded(header[folded(header[0]) == "lastname" ? 2 : 1]) != "id";
  if (roster_.system == System::none || is_rearranged) {
    throw InputError(
        "--gradebook takes Canvas's gradebook export, with the columns Student, ID and Section, or "
        "Moodle's grading worksheet, with the columns in their order. For another list of "
        "students, use --roster.");
  }
  column_ =
      roster_.system == System::canvas ? canvas_column(roster_, heading) : roster_.grade_column;
  const std::string maximum = maximum_in(roster_, column_);
  has_decimal_comma_ = contains(maximum, ",") && !contains(maximum, ".");
  if (maximum.empty() || decimal_in(maximum) == heading.points()) return;
  throw InputError(fmt::format(
      "The gradebook has this assignment out of {}, and the judge marks out of {}. Change {}, or "
      "change the points in the course system and export again.",
      shorten(one_line(maximum), 40), heading.points(),
      heading.is_assignment ? "the points in the assignment file" : "--points"));
}

void Gradebook::keep_only_own_column() {
  if (roster_.system != System::canvas) return;
  const Cells& header = roster_.table.rows[0];
  const std::size_t kept = std::ranges::find(header, "section", folded) - header.begin() + 1;
  for (Cells& cells : roster_.table.rows) {
    const std::string own = cell_at(cells, column_);
    cells.resize(kept);
    cells.push_back(own);
  }
  column_ = kept;
}

std::string Gradebook::doubt_about_the_absent(const Sheet& sheet) const {
  if (!sheet.unmatched().empty()) return "some work is unmatched, and may be theirs";
  const auto by_key = hand_ins_by_key(sheet);
  for (const Row& row : sheet.rows) {
    for (const std::string& key : row.hand_ins) {
      const Sender& sender = by_key.at(key)->sender;
      const auto person = std::ranges::find(roster_.people, row.who.roster_row, &Enrolled::row);
      // Canvas names a group's files after the group, with the id of one member.
      if (sender.system == System::canvas && roster_.system == System::canvas &&
          sender.name != sender.id &&
          std::ranges::count(name_orders(person->name), folded(sender.name)) == 0) {
        return sender.name + " seems to be a group, and the download does not name its members";
      }
    }
  }
  return "";
}

std::string Gradebook::filled(const Sheet& sheet, std::vector<std::string>& notices) const {
  std::vector<Cells> rows = roster_.table.rows;
  const std::size_t width = rows[0].size();
  for (Cells& cells : rows) cells.resize(width);
  const std::string doubt = doubt_about_the_absent(sheet);
  std::map<std::string, std::vector<std::string>> left_alone;
  for (const Row& row : sheet.rows) {
    if (!row.who.roster_row || !row.total.score) continue;
    Cells& cells = rows.at(*row.who.roster_row);
    std::string& cell = cells[column_];
    const bool is_absent = row.sent_nothing() && row.total.overrides.empty();
    if (folded(cell) == "ex") {
      left_alone["they are excused"].push_back(row.who.name);
    } else if (is_absent && decimal_in(cell).value_or(0) != 0) {
      left_alone["they sent nothing and have a mark there already"].push_back(row.who.name);
    } else if (is_absent && !doubt.empty()) {
      left_alone["they sent nothing, but " + doubt].push_back(row.who.name);
    } else if (roster_.system == System::moodle && *row.total.score > sheet.heading.points()) {
      left_alone["Moodle takes no mark above the maximum"].push_back(row.who.name);
    } else {
      cell = replace_all(score_text(row.total.score), ".", has_decimal_comma_ ? "," : ".");
    }
  }
  for (const auto& [reason, names] : left_alone) {
    notices.push_back(fmt::format("Left as they were in gradebook.csv, since {}: {}.", reason,
                                  shorten(join(names, "; "), 1000)));
  }
  // Both systems go by the id, so a name may be made safe for a spreadsheet.
  for (const Enrolled& person : roster_.people) {
    for (const std::size_t column : {0, 1})
      rows[person.row][column] = inert(rows[person.row][column]);
  }
  // Canvas reads semicolons too; Moodle's default is commas.
  const char delimiter =
      roster_.system == System::canvas && roster_.table.delimiter == ';' ? ';' : ',';
  std::string text;
  for (Cells& cells : rows) {
    if (is_points_row(cells)) cells[0] = "    Points Possible";
    text += csv_line(cells, delimiter);
  }
  return text;
}

std::string Gradebook::feedback_zip(const Sheet& sheet) const {
  const auto by_key = hand_ins_by_key(sheet);
  std::vector<ZipEntry> entries;
  for (const Row& row : sheet.rows) {
    if (roster_.system == System::moodle) {
      const auto person = std::ranges::find(roster_.people, row.who.roster_row, &Enrolled::row);
      if (person == roster_.people.end() || (row.sent_nothing() && !sheet.unmatched().empty()))
        continue;
      const std::string name =
          without_letters(replace_all(shorten(person->name, 100), "_", " "), R"(/\:*?"<>|.~)");
      entries.push_back({fmt::format("{}_{}_assignsubmission_file_/feedback.txt", name, person->id),
                         row.total.feedback});
      continue;
    }
    // Only the attachments of the last upload still belong to the submission.
    for (const std::string& key : row.hand_ins) {
      auto entry = canvas_feedback(*by_key.at(key), row);
      if (!entry) continue;
      entries.push_back(std::move(*entry));
      break;
    }
  }
  return zip_of(entries);
}

}  // namespace judge::classroom
