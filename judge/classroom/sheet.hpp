#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/mark.hpp"

namespace judge::classroom {

/// Part `index` of `count`, from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

struct CaseLabel {
  std::string name;
  std::string group;
  std::string input;  ///< Shortened.
};

/// What was graded, and how.
struct Heading {
  std::string problem;
  std::string title;
  std::string compiler;
  std::string problem_version;
  std::string class_version;  ///< Changes with the students and the names of their files.
  Scheme scheme;
  Shard shard;
  std::vector<CaseLabel> cases;
};

struct Row {
  std::size_t position = 0;  ///< In the whole class, whatever the shard.
  std::string student;
  std::string id;
  bool late = false;
  std::string file;
  std::string note;
  std::string feedback_file;
  Mark mark;
};

struct Sheet {
  Heading heading;
  std::vector<Row> rows;

  /// Students by verdict.
  std::map<std::string, std::size_t> verdicts() const;

  /// Empty if the judge failed.
  std::string score_of(const Row& row) const;
};

/// One field of a CSV file, which no spreadsheet takes for a formula.
std::string csv_field(std::string_view text);
std::string csv_of(const Sheet& sheet);

/// A page for the instructor. It shows hidden inputs.
std::string summary_of(const Sheet& sheet);

}  // namespace judge::classroom
