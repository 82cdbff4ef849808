#pragma once

#include <string>
#include <vector>

#include "classroom/results/sheet.hpp"

namespace judge::classroom {

/// Canvas's gradebook export or Moodle's worksheet, on its way back there.
class Gradebook {
 public:
  /// Finds the column. Throws InputError if there is none, or if it is out of other points.
  Gradebook(Roster roster, const Heading& heading);

  const std::string& column_name() const { return roster_.table.rows[0][column_]; }

  /// Drops the columns of other assignments, whose marks may have changed since the export.
  void keep_only_own_column();

  /// The export with the marks in it. `notices` gets what was left unfilled, and why.
  std::string filled(const Sheet& sheet, std::vector<std::string>& notices) const;

  /// The bytes of the zip that gives each student their feedback.
  std::string feedback_zip(const Sheet& sheet) const;

 private:
  std::string doubt_about_the_absent(const Sheet& sheet) const;

  Roster roster_;
  std::size_t column_ = 0;
  bool has_decimal_comma_ = false;
};

}  // namespace judge::classroom
