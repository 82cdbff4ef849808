#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/results/publish.hpp"

namespace judge::classroom {

struct GradeRequest {
  fs::path source;  ///< A folder or a zip.
  fs::path out;
  std::optional<Shard> shard;  ///< It is written to `out`/shard-I-of-N.
  std::size_t jobs = 1;
  bool plain_names = false;
  std::optional<fs::path> roster;
  std::optional<fs::path> gradebook;  ///< It is the roster too.
  std::string column;                 ///< Of Canvas's gradebook.
  int days_late = 0;                  ///< Of the work that is new to `out`.
  std::string name_encoding;
  toolchain::Progress progress;
};

/// Adds a download to what the folder holds, and grades all of it. A kill loses only the files
/// being judged just then. Where the judge fails on one file, that row says so and the rest are
/// still graded. Throws Fault if the machine cannot confine submissions.
Graded grade(const Assignment& assignment, const GradeRequest& request);

/// Reads "I/N". Throws InputError.
Shard parse_shard(std::string_view text);

/// Joins the shards that are in `folders`, or are those folders, into one result in `out`.
/// Throws InputError unless they are all the parts of one grading.
Graded merge_shards(const std::vector<fs::path>& folders, const fs::path& out);

}  // namespace judge::classroom
