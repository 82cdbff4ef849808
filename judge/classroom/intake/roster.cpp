#include "classroom/intake/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t no_column = SIZE_MAX;
constexpr std::size_t most_title_rows = 10;
constexpr std::size_t max_roster_people = 50'000;

/// Where a table keeps what. The names of its columns tell.
struct RosterColumns {
  std::size_t name;
  std::size_t first_name;
  std::size_t last_name;
  std::size_t id;
  std::vector<std::size_t> aliases;

  bool has_names() const { return name != no_column || last_name != no_column; }
  bool any() const { return has_names() || id != no_column || !aliases.empty(); }
};

std::size_t column_named(const Cells& header, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(header, name, folded);
    if (found != header.end()) return found - header.begin();
  }
  return no_column;
}

RosterColumns columns_of(const Cells& header) {
  RosterColumns columns{
      column_named(header, {"student", "fullname", "studentname", "name", "students", "names"}),
      column_named(header, {"firstname", "givenname", "forename", "first"}),
      column_named(header, {"lastname", "surname", "familyname", "last"}),
      column_named(header, {"id", "userid", "studentid", "idnumber", "studentnumber", "sid"})};
  for (const char* name : {"sisuserid", "sisloginid", "sisid", "loginid", "login", "username",
                           "netid", "email", "emailaddress", "idnumber", "studentid"}) {
    const std::size_t column = column_named(header, {name});
    if (column != no_column) columns.aliases.push_back(column);
  }
  return columns;
}

/// "Participant 11" gives "Participant " and "11".
std::pair<std::string, std::string> word_and_number(const std::string& cell) {
  const std::size_t cut = cell.find_last_not_of("0123456789") + 1;
  return {cell.substr(0, cut), cell.substr(cut)};
}

/// Moodle's headers are in the teacher's language, so this goes by the cells: each row starts with
/// one word and a number, and has the same maximum after its grade. 0 if it is no worksheet.
std::size_t moodle_grade_column(std::span<const Cells> rows) {
  const Cells& header = rows.front();
  if (folded(header[0]) == "identifier") {
    if (const auto grade = column_named(header, {"grade"}); grade != no_column) return grade;
  }
  if (rows.size() < 2 || !word_and_number(header[0]).second.empty()) return 0;
  const auto body = rows.subspan(1);
  const std::string word = word_and_number(body[0][0]).first;
  const auto is_participant = [&](const Cells& row) {
    const auto [its_word, number] = word_and_number(row[0]);
    return its_word == word && !number.empty();
  };
  constexpr std::size_t longest_login_prefix = 4;
  if (word.size() <= longest_login_prefix || !std::ranges::all_of(body, is_participant)) return 0;
  // The maximum is followed at least by the time of the last grade.
  for (std::size_t after = header.size() - 1; after > 3; --after) {
    const std::string& maximum = cell_at(body[0], after - 1);
    const auto agrees = [&](const Cells& row) { return cell_at(row, after - 1) == maximum; };
    if (decimal_in(maximum) && std::ranges::all_of(body, agrees)) return after - 2;
  }
  return 0;
}

/// From a status such as "Submitted for grading - 2 days 3 hours late". A day begun counts whole.
int days_late_in(const std::string& status) {
  const std::vector<std::string_view> words = split(status, ' ');
  const auto late = std::ranges::find_if(words, [](auto word) { return word.starts_with("late"); });
  long long days = 0;
  bool has_rest = false;
  for (auto word = words.begin(); late != words.end() && word + 1 < late; ++word) {
    const auto count = leading_integer(*word);
    if (!count) continue;
    const int unit = word[1].starts_with("day") ? 1 : word[1].starts_with("year") ? 365 : 0;
    days += std::clamp(*count, 0LL, 1000LL) * unit;
    has_rest = has_rest || unit == 0;
  }
  return static_cast<int>(days) + (has_rest ? 1 : 0);
}

void read_worksheet(Roster& roster) {
  const std::vector<Cells>& rows = roster.table.rows;
  const std::size_t status = column_named(rows[0], {"status"});
  // Under blind marking the status follows the identifier at once.
  const bool has_names = status != 1 && roster.grade_column > 2;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const Cells& cells = rows[row];
    Enrolled person{.name = cell_at(cells, has_names ? 1 : 0),
                    .id = word_and_number(cells[0]).second,
                    .aliases = {cells[0]},
                    .row = row};
    for (std::size_t column = 2; column < std::min(roster.grade_column, cells.size()); ++column) {
      const bool is_id = is_number(cells[column]) || contains(cells[column], "@");
      (is_id ? person.aliases : person.teams).push_back(cells[column]);
    }
    if (status != no_column) person.days_late = days_late_in(cell_at(cells, status));
    roster.people.push_back(std::move(person));
  }
}

void read_headed_table(Roster& roster, const RosterColumns& columns) {
  const std::vector<Cells>& rows = roster.table.rows;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    const Cells& cells = rows[row];
    Enrolled person{
        .name = cell_at(cells, columns.name), .id = cell_at(cells, columns.id), .row = row};
    if (columns.last_name != no_column) {
      const std::string& first =
          cell_at(cells, columns.first_name == no_column ? columns.name : columns.first_name);
      person.name = trim(first + " " + cell_at(cells, columns.last_name));
    }
    for (const std::size_t column : columns.aliases) {
      if (!cell_at(cells, column).empty()) person.aliases.push_back(cells[column]);
    }
    const bool is_canvas_own = folded(person.name) == "pointspossible" ||
                               (roster.system == System::canvas && person.aliases.size() < 2 &&
                                (person.name == "Student, Test" || person.name == "Test Student"));
    if (person.name.empty()) person.name = person.aliases.empty() ? person.id : person.aliases[0];
    // A script that has been over the file may have written 101 as 101.0.
    if (person.id.ends_with(".0")) person.id.resize(person.id.size() - 2);
    if (folded(person.name + person.id).empty() || is_canvas_own || cells == rows[0]) continue;
    roster.people.push_back(std::move(person));
  }
}

void read_list(Roster& roster) {
  const std::vector<Cells>& rows = roster.table.rows;
  const auto has_number = [](const Cells& cells) { return std::ranges::any_of(cells, is_number); };
  const bool has_foreign_header = rows.size() > 2 && rows[0].size() > 1 && !has_number(rows[0]) &&
                                  std::all_of(rows.begin() + 1, rows.end(), has_number);
  for (std::size_t row = has_foreign_header ? 1 : 0; row < rows.size(); ++row) {
    Enrolled person{.row = row};
    std::vector<std::string> words;
    for (const std::string& cell : rows[row]) {
      if (cell.empty()) continue;
      person.aliases.push_back(cell);
      if (is_number(cell) && person.id.empty()) person.id = cell;
      if (!is_number(cell) && !contains(cell, "@")) words.push_back(cell);
    }
    person.name = words.empty() ? person.aliases[0] : join(words, ", ");
    if (!person.aliases[0].starts_with('#')) roster.people.push_back(std::move(person));
  }
}

void refuse_bad_people(const Roster& roster, const std::string& file) {
  if (roster.people.empty())
    throw InputError(file + " names no student. Check that it is the right file.");
  if (roster.people.size() > max_roster_people) {
    throw InputError(fmt::format("{} names more than the limit of {}. Grade the class in parts.",
                                 file, count_of(max_roster_people, "student")));
  }
  const Cells& header = roster.table.rows[0];
  std::set<std::string> ids;
  for (const Enrolled& person : roster.people) {
    const Cells& cells = roster.table.rows[person.row];
    std::string complaint;
    if (roster.system != System::none && !is_number(person.id)) {
      complaint = "has no whole number as its id";
    } else if (!roster.is_list && cells.size() > header.size() && !cells.back().empty()) {
      complaint = "has more cells than the header";
    } else if (!person.id.empty() && !ids.insert(person.id).second) {
      complaint = "has the same id as an earlier one, " + person.id;
    } else {
      continue;
    }
    throw InputError(fmt::format("{}: the row of {} {}. Correct it, or export the file again.",
                                 file, shorten(person.name.empty() ? cells[0] : person.name, 80),
                                 complaint));
  }
}

/// Skips the titles that people put above a header.
std::optional<std::size_t> header_row(std::span<const Cells> rows) {
  std::optional<std::size_t> best;
  const auto filled = [&](std::size_t row) {
    return rows[row].size() - std::ranges::count(rows[row], "");
  };
  for (std::size_t row = 0; row < std::min(rows.size(), most_title_rows); ++row) {
    const RosterColumns columns = columns_of(rows[row]);
    if (!columns.any() && moodle_grade_column(rows.subspan(row)) == 0) continue;
    if (!best || filled(row) > filled(*best)) best = row;
  }
  return best;
}

}  // namespace

Roster parse_roster(std::string_view text, const std::string& file) {
  Roster roster{.table = parse_table(text, file)};
  std::vector<Cells>& rows = roster.table.rows;
  if (const auto header = header_row(rows)) {
    rows.erase(rows.begin(), rows.begin() + static_cast<long>(*header));
    const RosterColumns columns = columns_of(rows[0]);
    if (column_named(rows[0], {"id"}) != no_column && columns.has_names() &&
        column_named(rows[0], {"section"}) != no_column) {
      roster.system = System::canvas;
    } else if (columns.name > 0 && columns.first_name > 0 && columns.last_name > 0) {
      roster.grade_column = moodle_grade_column(rows);
    }
    if (roster.grade_column > 0) {
      roster.system = System::moodle;
      read_worksheet(roster);
    } else {
      read_headed_table(roster, columns);
    }
  } else {
    roster.is_list = true;
    read_list(roster);
  }
  for (Enrolled& person : roster.people) person.name = one_line(person.name);
  refuse_bad_people(roster, file);
  return roster;
}

}  // namespace judge::classroom
