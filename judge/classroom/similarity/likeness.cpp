#include "classroom/similarity/likeness.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t tokens_per_run = 10;
constexpr int least_percent = 60;
/// A run that only two files have is evidence of 1, and one that eleven have of a tenth. So a short
/// textbook answer that many give is no lead, while a long file that ten copied is.
constexpr double least_evidence = 15;
/// Even in the smallest class, this many are not "most".
constexpr std::size_t few_authors = 3;

struct Run {
  std::size_t hash = 0;
  int first_line = 0;
  int last_line = 0;
};

/// Names are numbered within each run, so it is the same wherever it stands in a file.
std::vector<Run> runs_in(std::string_view shape) {
  std::vector<std::string_view> words;
  std::vector<int> lines;
  int number = 0;
  for (const std::string_view line : split(shape, '\n')) {
    for (const std::string_view word : split(line, ' ')) words.push_back(word);
    lines.resize(words.size(), ++number);
  }
  std::vector<Run> runs;
  for (std::size_t start = 0; start + tokens_per_run <= words.size(); ++start) {
    const auto first = words.begin() + static_cast<long>(start);
    std::string text;
    for (auto word = first; word != first + tokens_per_run; ++word) {
      if (word->starts_with('$')) {
        text += static_cast<char>(std::find(first, word, *word) - first);
      } else {
        text.append(*word) += ' ';
      }
    }
    runs.push_back(
        {std::hash<std::string>()(text), lines[start], lines[start + tokens_per_run - 1]});
  }
  return runs;
}

std::vector<std::size_t> distinct_runs(std::string_view shape) {
  std::vector<std::size_t> hashes;
  for (const Run& run : runs_in(shape)) hashes.push_back(run.hash);
  std::ranges::sort(hashes);
  hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
  return hashes;
}

}  // namespace

Likenesses::Likenesses(std::vector<Specimen> specimens, std::string_view template_shape)
    : specimens_(std::move(specimens)) {
  std::size_t authors = 0;
  for (const Specimen& specimen : specimens_) {
    authors += specimen.authors;
    for (const std::size_t run : runs_of_.emplace_back(distinct_runs(specimen.shape))) {
      holders_[run].specimens.push_back(runs_of_.size() - 1);
      holders_[run].authors += specimen.authors;
    }
  }
  for (const std::size_t run : distinct_runs(template_shape)) holders_.erase(run);
  std::erase_if(holders_, [&](const auto& entry) {
    return entry.second.authors > std::max(few_authors, authors / 2);
  });
  for (std::vector<std::size_t>& runs : runs_of_) {
    std::erase_if(runs, [&](std::size_t run) { return !holders_.contains(run); });
  }
}

std::vector<Likeness> Likenesses::leads() const {
  std::vector<Likeness> found;
  for (std::size_t one = 0; one < specimens_.size(); ++one) {
    std::vector<std::size_t> shared(one + 1);
    std::vector<double> evidence(one + 1);
    for (const std::size_t run : runs_of_[one]) {
      const Holders& holders = holders_.at(run);
      if (holders.authors < 2) continue;
      const double weight = 1 / static_cast<double>(holders.authors - 1);
      for (const std::size_t other : holders.specimens) {
        if (other > one) break;
        ++shared[other];
        evidence[other] += weight;
      }
    }
    for (std::size_t other = 0; other <= one; ++other) {
      if (evidence[other] < least_evidence || (other == one && specimens_[one].authors < 2))
        continue;
      const auto percent = static_cast<int>(100 * shared[other] /
                                            std::min(runs_of_[one].size(), runs_of_[other].size()));
      if (percent >= least_percent) found.push_back({other, one, percent});
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Likeness::percent);
  return found;
}

std::set<int> Likenesses::shared_lines(std::size_t one, std::size_t other) const {
  std::set<int> lines;
  for (const Run& run : runs_in(specimens_[one].shape)) {
    if (!std::ranges::binary_search(runs_of_[other], run.hash)) continue;
    for (int line = run.first_line; line <= run.last_line; ++line) lines.insert(line);
  }
  return lines;
}

}  // namespace judge::classroom
