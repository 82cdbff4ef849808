#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "classroom/intake/table.hpp"

namespace judge::classroom {

/// Whose numbers the ids are. Those of Canvas and Moodle never stand for each other.
enum class System : std::uint8_t { none, canvas, moodle };

struct Enrolled {
  std::string name;
  std::string id;
  std::vector<std::string> aliases;  ///< Logins, addresses and other ids.
  std::vector<std::string> teams;    ///< Moodle's cells that may name the student's group.
  std::optional<int> days_late;      ///< If a Moodle worksheet in English says.
  std::size_t row = 0;               ///< In the table.
};

/// Who is in the class: Canvas's gradebook, Moodle's worksheet, another table, or a list.
struct Roster {
  System system = System::none;
  bool is_list = false;  ///< It has no header, and so does not say what its cells are.
  std::vector<Enrolled> people;
  Table table;  ///< From the header on.
  /// In Moodle's worksheet; the next column has the maximum.
  std::size_t grade_column = 0;
};

/// Throws InputError, naming `file`, unless all of it can be read.
Roster parse_roster(std::string_view text, const std::string& file);

}  // namespace judge::classroom
