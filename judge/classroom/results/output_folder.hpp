#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "classroom/results/sheet.hpp"

namespace judge::classroom {

/// Texts by their paths in the folder.
using Outputs = std::map<std::string, std::string>;

/// The folder that grading writes. It keeps the students' files and every mark so far, and knows
/// which of its files a person has edited. Safe to use from several threads.
class OutputFolder {
 public:
  /// Throws InputError if another judge is writing there, or if it holds other work's grades or
  /// files of someone else's that would be replaced.
  OutputFolder(fs::path folder, const Heading& heading);

  const fs::path& path() const { return folder_; }

  /// What the last run left; empty before the first.
  const Sheet& earlier() const { return earlier_; }

  /// Nothing if no whole mark was saved under `key`.
  std::optional<Mark> saved_mark(const std::string& key) const;

  /// Returns the mark that stands: that of an identical file, if it was saved meanwhile.
  Mark save_mark(const std::string& key, Mark mark);

  /// Keeps a copy of a student's file, and returns where, from the folder. Throws InputError.
  std::string keep_file(const fs::path& file) const;

  /// The text of one of the folder's files, unless the judge wrote exactly that.
  std::optional<std::string> edited_text(const std::string& name) const;

  /// Writes the results and `outputs`, and removes the last run's other outputs. An edited file is
  /// first copied into a new folder, which is returned.
  std::optional<fs::path> write(const Sheet& sheet, const Outputs& outputs);

 private:
  void claim(const Heading& heading);
  void record_written() const;

  fs::path folder_;
  Descriptor lock_;
  Sheet earlier_;
  std::map<std::string, std::set<std::string>> written_;  ///< Fingerprints, by the file's name.
  std::mutex saving_;
};

std::string feedback_name(const Row& row);

}  // namespace judge::classroom
