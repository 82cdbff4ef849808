#include "classroom/intake/table.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::classroom {
namespace {

std::vector<Cells> rows_in(std::string_view text, char delimiter) {
  using Rows = std::vector<Cells>;
  const auto on_cell = [](void* bytes, std::size_t size, void* rows) {
    const std::string_view cell(static_cast<const char*>(bytes), size);
    static_cast<Rows*>(rows)->back().emplace_back(trim(cell));
  };
  const auto on_row = [](int /*terminator*/, void* rows) {
    static_cast<Rows*>(rows)->emplace_back();
  };
  Rows rows(1);
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, delimiter);
  csv_set_blk_size(&parser, 1 << 16);
  csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &rows);
  csv_fini(&parser, on_cell, on_row, &rows);
  csv_free(&parser);
  std::erase_if(rows,
                [](const Cells& row) { return std::ranges::all_of(row, &std::string::empty); });
  return rows;
}

/// The right delimiter cuts many rows into the same number of cells.
std::size_t regularity_of(const std::vector<Cells>& rows) {
  std::map<std::size_t, std::size_t> cuts_by_width;
  std::size_t most = 0;
  for (const Cells& row : rows) most = std::max(most, cuts_by_width[row.size()] += row.size() - 1);
  return most;
}

}  // namespace

std::string read_table_text(const fs::path& path) {
  if (path.extension() == ".xlsx" || path.extension() == ".xls" || path.extension() == ".ods") {
    throw InputError(path.string() + " is a workbook. Save it as CSV in UTF-8, and name that.");
  }
  std::string text = read_text(path, max_table_bytes);
  if (const std::string shown = printable(text); shown != text) {
    const auto bad = std::ranges::mismatch(text, shown).in1;
    throw InputError(
        fmt::format("{}:{}: this line is not plain UTF-8 text. Save the file as \"CSV UTF-8\".",
                    path.string(), 1 + std::count(text.begin(), bad, '\n')));
  }
  return text;
}

Table parse_table(std::string_view text, const std::string& file) {
  if (std::ranges::count(text, '"') % 2 != 0) {
    throw InputError(file +
                     " has a \" that is never closed. Correct it, or export the file again.");
  }
  Table best{rows_in(text, ',')};
  for (const char delimiter : {';', '\t'}) {
    Table other{rows_in(text, delimiter), delimiter};
    if (regularity_of(other.rows) >= std::max<std::size_t>(regularity_of(best.rows), 1)) {
      best = std::move(other);
    }
  }
  return best;
}

std::string csv_line(const Cells& cells, char delimiter) {
  Cells fields = cells;
  for (std::string& field : fields) {
    if (field.find_first_of(",;\"\t\r\n") == std::string::npos) continue;
    std::string quoted(csv_write(nullptr, 0, field.data(), field.size()), '\0');
    csv_write(quoted.data(), quoted.size(), field.data(), field.size());
    field = std::move(quoted);
  }
  return join(fields, {&delimiter, 1}) + "\n";
}

std::string inert(std::string_view text) {
  std::string field;
  // Where the decimal mark is a comma, spreadsheets start a new cell at each semicolon.
  bool starts_cell = true;
  for (const char letter : text) {
    if (starts_cell && contains("=+-@", {&letter, 1})) field += '\'';
    field += letter;
    starts_cell =
        contains(";\t\r\n", {&letter, 1}) || (starts_cell && contains(" \"", {&letter, 1}));
  }
  return field;
}

const std::string& cell_at(const Cells& cells, std::size_t column) {
  static const std::string none;
  return column < cells.size() ? cells[column] : none;
}

std::optional<double> decimal_in(std::string_view cell) {
  std::string text = replace_all(cell, ",", ".");
  // Of several marks, all but the last group thousands.
  while (std::ranges::count(text, '.') > 1) text.erase(text.find('.'), 1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return {};
  return value;
}

}  // namespace judge::classroom
