#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/sheet.hpp"

namespace judge::classroom {

struct GradeRequest {
  fs::path source;  ///< A folder or a zip.
  fs::path out;
  Scheme scheme;
  std::optional<Shard> shard;  ///< It is written to `out`/shard-I-of-N.
  std::size_t jobs = 1;
  bool plain_names = false;
  std::optional<fs::path> roster;
  std::string name_encoding;
  toolchain::Progress progress;
};

struct Graded {
  Sheet sheet;
  fs::path folder;
  std::size_t reused = 0;  ///< Marks taken from an earlier run, or from an identical file.
};

/// Grades a class, and writes the folder. A kill loses only the files being judged just then.
/// Where the judge fails on one file, that row says so and the rest are still graded.
/// Throws Fault if the machine cannot confine submissions.
Graded grade(const kit::Problem& problem, const GradeRequest& request);

/// Reads "I/N". Throws InputError.
Shard parse_shard(std::string_view text);

/// Joins the shards that are in `folders`, or are those folders, into one result in `out`.
/// Throws InputError unless they are all the parts of one grading.
Graded merge_shards(const std::vector<fs::path>& folders, const fs::path& out);

}  // namespace judge::classroom
