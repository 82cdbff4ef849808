#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace judge::classroom {

constexpr std::size_t max_table_bytes = std::size_t{16} << 20;

using Cells = std::vector<std::string>;

/// A CSV file, without its empty rows and the blanks around its cells.
struct Table {
  std::vector<Cells> rows;
  char delimiter = ',';
};

/// The text of a table that a person saved. Throws InputError, naming the file.
std::string read_table_text(const fs::path& path);

/// Takes commas, semicolons or tabs. Throws InputError, naming `file`.
Table parse_table(std::string_view text, const std::string& file);

/// The cells exactly as they are.
std::string csv_line(const Cells& cells, char delimiter = ',');

/// `text`, such that no spreadsheet takes it for a formula.
std::string inert(std::string_view text);

/// Empty past the end of a short row.
const std::string& cell_at(const Cells& cells, std::size_t column);

/// Takes a point or a comma as the decimal mark.
std::optional<double> decimal_in(std::string_view cell);

}  // namespace judge::classroom
