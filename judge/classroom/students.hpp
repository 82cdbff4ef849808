#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/sent_file.hpp"

namespace judge::classroom {

struct Student {
  std::string name;  ///< Printable, and unique in the class.
  std::string id;    ///< Canvas's or Moodle's number, if there is one.
  bool late = false;
  std::vector<SentFile> files;  ///< By the names that the student gave them.
  std::string feedback_file;    ///< A safe file name, unique even where case is ignored.
};

struct ClassRules {
  std::string slug;
  bool plain_names = false;  ///< Read no name as Canvas's or Moodle's.
  std::string roster;        ///< A name or an id a line; those without files are added.
};

/// Finds whose each file is. Sorted by name, whatever the order of `files`.
std::vector<Student> find_students(std::vector<SentFile> files, const ClassRules& rules);

}  // namespace judge::classroom
