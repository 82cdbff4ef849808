#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/problem.hpp"

// The text format of cases; docs/formats.md describes it.
namespace judge::kit {

/// `custom` cases are the learner's own.
enum class Group : std::uint8_t { sample, hidden, challenge, custom };

std::string_view name_of(Group group);

struct Case {
  std::string name;
  Group group = Group::custom;
  std::string input;
  std::optional<Answer> answer;
  fs::path file;
  int line = 0;       ///< Of its `case:`.
  int last_line = 0;  ///< Of its last field.

  /// "file:line: case name", to start a complaint.
  std::string place() const;
};

constexpr std::size_t max_case_file_bytes = std::size_t{64} << 20;
constexpr std::string_view case_file_header = "format: 1\n";

/// Throws Fault, naming `file` and the line.
std::vector<Case> parse_cases(std::string_view text, const fs::path& file, Group group,
                              const Problem& problem);

/// The lines of one case, with a blank line before them.
std::string format_case(const Case& entry, const Problem& problem);

}  // namespace judge::kit
