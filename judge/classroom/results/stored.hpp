#pragma once

#include <optional>
#include <string>

#include "classroom/results/sheet.hpp"

// What a grades folder holds for the judge itself; docs/formats.md describes it.
namespace judge::classroom {

constexpr const char* results_file = "results.jsonl";

std::string results_of(const Sheet& sheet);

/// Nothing if `folder` has no results. Throws InputError if they are damaged, or of a newer judge.
std::optional<Sheet> read_sheet(const fs::path& folder);

std::string stored_text(const Mark& mark);

/// Nothing unless it is a whole mark.
std::optional<Mark> stored_mark(std::string_view text);

}  // namespace judge::classroom
