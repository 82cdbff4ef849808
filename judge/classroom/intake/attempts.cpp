#include "classroom/intake/attempts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/intake/choice.hpp"
#include "classroom/intake/hand_in.hpp"

namespace judge::classroom {

std::vector<std::vector<source::Source>> attempts_in(const fs::path& download,
                                                     const fs::path& scratch,
                                                     toolchain::Toolchain& toolchain,
                                                     const Assignment& assignment) {
  constexpr std::size_t max_attempts = 5000;
  const std::vector<SentFile> files = files_of_class(download, scratch);
  const auto is_source = [](const SentFile& file) {
    return kind_of(file.name) == FileKind::source;
  };
  if (std::cmp_greater(std::ranges::count_if(files, is_source),
                       max_attempts * assignment.tasks.size())) {
    throw InputError(fmt::format(
        "{} holds more than the limit of {} files for each problem. Take them in parts.",
        download.string(), with_commas(max_attempts)));
  }
  const Chooser chooser(toolchain, assignment);
  std::vector<std::vector<source::Source>> attempts(assignment.tasks.size());
  for (const HandIn& hand_in : sort_into_hand_ins(files, {assignment.slugs()})) {
    for (Chooser::Attempt& attempt : chooser.attempts(hand_in.files)) {
      const SentFile& file = attempt.file;
      const bool has_path =
          file.location.starts_with(download.native()) && fs::exists(file.location);
      attempts[attempt.task].push_back(
          {has_path ? file.location : hand_in.sender.name + "/" + file.name,
           std::move(attempt.text)});
    }
  }
  if (std::ranges::all_of(attempts, &std::vector<source::Source>::empty)) {
    throw InputError(fmt::format("{} holds no .cpp file for {}. Check that it is the right one.",
                                 download.string(), join(assignment.slugs(), " or ")));
  }
  return attempts;
}

}  // namespace judge::classroom
