#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "classroom/sheet.hpp"

namespace judge::classroom {

/// The folder that grading writes: the sheet, the summary, the feedback, and every mark so far.
/// Safe to use from several threads.
class OutputFolder {
 public:
  /// Throws InputError if another judge is writing there, or if it holds another problem's grades
  /// or files of someone else's that would be replaced.
  OutputFolder(fs::path folder, const std::string& problem);

  /// Nothing if no whole mark was saved under `key`.
  std::optional<Marked> saved_mark(const std::string& key) const;

  /// Returns the mark that stands: that of an identical file, if it was saved meanwhile.
  Marked save_mark(const std::string& key, Marked marked);

  void write_feedback(const std::string& name, std::string_view text) const;

  /// Also removes the feedback of students who were in the last sheet and are not in this one.
  void write_sheet(const Sheet& sheet) const;

 private:
  fs::path folder_;
  Descriptor lock_;
  std::mutex saving_;
};

/// What `write_sheet` wrote in `folder`. Nothing if it is absent or damaged.
std::optional<Sheet> read_sheet(const fs::path& folder);

fs::path feedback_path(const fs::path& folder, const std::string& name);

}  // namespace judge::classroom
