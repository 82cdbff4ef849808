#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "classroom/results/sheet.hpp"

namespace judge::classroom {

/// Students whose files for one problem are alike. It is a lead for a person, and changes no mark.
struct SimilarWork {
  struct Side {
    std::size_t row = 0;
    std::set<int> shared_lines;
  };

  std::size_t problem = 0;
  std::vector<std::size_t> rows;
  int percent = 0;
  std::array<Side, 2> sides;  ///< Two of the files, to show.
};

/// The most alike first. A team's one hand-in is not compared with itself.
std::vector<SimilarWork> find_similar_work(const Sheet& sheet);

/// The summary's section, with the files side by side.
std::string similar_work_html(const std::vector<SimilarWork>& leads, const Sheet& sheet);

}  // namespace judge::classroom
