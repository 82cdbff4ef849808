#pragma once

#include <set>
#include <string>
#include <vector>

#include "classroom/intake/roster.hpp"
#include "classroom/intake/sent_file.hpp"

namespace judge::classroom {

/// Who sent some files, as far as their names say.
struct Sender {
  System system = System::none;
  std::string name;  ///< Printable.
  std::string id;

  auto operator<=>(const Sender&) const = default;
};

/// What one sender had in one download.
struct HandIn {
  Sender sender;
  std::vector<SentFile> files;     ///< By the names that the student gave them.
  int days_late = 0;               ///< By the course system.
  int days_declared_late = 0;      ///< By --late.
  std::size_t download = 0;        ///< Which download first had it; later ones have higher numbers.
  std::string contents;            ///< The fingerprint of its files.
  std::set<std::string> found_in;  ///< The folders and zips that had it when they were last read.

  int lateness() const { return days_declared_late > 0 ? days_declared_late : days_late; }

  /// Canvas's highest attachment id; else 0.
  std::int64_t upload_number() const;
};

struct NamingRules {
  std::vector<std::string> slugs;  ///< The assignment's.
  bool plain_names = false;        ///< Read no name as Canvas's or Moodle's.
  std::set<std::string> known;     ///< Folded names and ids from the roster and from earlier runs.
};

/// Finds whose each file is. Sorted by sender, whatever the order of `files`.
std::vector<HandIn> sort_into_hand_ins(std::vector<SentFile> files, const NamingRules& rules);

/// The files of a class's folder or zip, without the folder `left_out`. A zip is expanded into
/// `scratch`. Throws InputError.
std::vector<SentFile> files_of_class(const fs::path& source, const fs::path& scratch,
                                     const fs::path& left_out = {},
                                     const std::string& name_encoding = {});

}  // namespace judge::classroom
