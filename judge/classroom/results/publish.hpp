#pragma once

#include <string>
#include <vector>

#include "classroom/results/changes.hpp"
#include "classroom/results/output_folder.hpp"
#include "classroom/similarity/similar_work.hpp"

namespace judge::classroom {

struct Graded {
  Sheet sheet;
  fs::path folder;
  std::size_t reused = 0;  ///< Marks taken from an earlier run, or from an identical file.
  std::vector<Change> changes;
  std::vector<SimilarWork> similar;
  std::vector<std::string> notices;  ///< What the instructor should know or do.
};

/// Moves what a person changed in the folder's sheets and feedback into overrides.toml.
void adopt_hand_edits(const OutputFolder& folder, std::vector<std::string>& notices);

enum class Export : bool { saved, fresh };

/// Totals the rows, and writes the sheets, the summary, the feedback and the files for the course
/// system. It needs no kit. A shard gets neither overrides nor a gradebook: `merge` adds them.
void publish(Graded& graded, OutputFolder& folder, Export gradebook);

}  // namespace judge::classroom
