#include "explain/drawing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "sdk/reader.hpp"

namespace judge::explain {
namespace {

using kit::Scalar;
using sdk::Value;

constexpr std::size_t max_side = 20;
constexpr std::size_t max_width = 90;

std::size_t width_of(const Picture& picture) {
  std::size_t width = 0;
  for (const std::string& line : picture) width = std::max(width, line.size());
  return width;
}

std::vector<std::string> cells_of(const Value& row) {
  std::vector<std::string> cells;
  const auto add_letters = [&](const std::string& letters) {
    for (const char letter : letters)
      cells.emplace_back(1, letter > ' ' && letter <= '~' ? letter : '?');
  };
  add_letters(row.text);
  for (const Value& cell : row.items) {
    if (cell.kind == Value::Kind::integer) cells.push_back(std::to_string(cell.number));
    add_letters(cell.text);
  }
  return cells;
}

Picture draw_grid(const Value& grid) {
  std::vector<std::vector<std::string>> rows;
  std::size_t cell_width = 0;
  for (const Value& row : grid.items) {
    rows.push_back(cells_of(row));
    if (rows.back().empty()) return {};
    cell_width = std::max(cell_width, width_of(rows.back()));
  }
  Picture picture;
  for (auto& cells : rows) {
    for (std::string& cell : cells) cell = fmt::format("{:>{}}", cell, cell_width);
    picture.push_back(join(cells, " "));
  }
  return picture;
}

/// Draws top down: each node has a column of its own, by its place in the in-order walk.
class TreePainter {
 public:
  explicit TreePainter(const Value& tree) : nodes_(tree.items), first_child_(nodes_.size()) {
    std::size_t next = 1;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
      if (exists(index)) first_child_[index] = std::exchange(next, next + 2);
    }
  }

  Picture paint() {
    if (exists(0)) paint(0, 0);
    return picture_;
  }

 private:
  bool exists(std::size_t index) const {
    return index < nodes_.size() && nodes_[index].kind != Value::Kind::null;
  }

  void put(std::size_t row, std::size_t column, const std::string& text) {
    picture_.resize(std::max(picture_.size(), row + 1));
    picture_[row].resize(std::max(picture_[row].size(), column + text.size()), ' ');
    picture_[row].replace(column, text.size(), text);
  }

  /// Returns the columns where the node's label starts and ends.
  std::pair<std::size_t, std::size_t> paint(std::size_t index, std::size_t row) {
    const std::size_t left = first_child_[index];
    if (exists(left)) {
      const std::size_t slash = paint(left, row + 2).second;
      put(row + 1, slash, "/");
      put(row, slash + 1, std::string(column_ - slash - 1, '_'));
    }
    const std::string label = std::to_string(nodes_[index].number);
    const std::size_t start = std::exchange(column_, column_ + label.size() + 1);
    const std::size_t end = start + label.size();
    put(row, start, label);
    if (exists(left + 1)) {
      const std::size_t slash = paint(left + 1, row + 2).first - 1;
      put(row + 1, slash, "\\");
      put(row, end, std::string(slash - end, '_'));
    }
    return {start, end};
  }

  const std::vector<Value>& nodes_;
  std::vector<std::size_t> first_child_;
  std::size_t column_ = 0;
  Picture picture_;
};

}  // namespace

Picture draw(std::string_view value, kit::Type type, const kit::Problem& problem) {
  const bool spatial = problem.family == "board" || problem.family == "path";
  const bool tree = type == kit::Type{Scalar::tree, 0};
  const bool grid =
      type == kit::Type{Scalar::character, 2} ||
      (spatial && type == kit::Type{Scalar::integer, 2} && type != problem.signature.result) ||
      (problem.family == "board" && type == kit::Type{Scalar::string, 1} &&
       problem.signature.result == kit::Type{Scalar::string, 2});
  if ((!tree && !grid) || value.size() > 4096) return {};
  const Value parsed = sdk::parse(value);
  const Picture picture = tree ? TreePainter(parsed).paint() : draw_grid(parsed);
  return picture.size() <= max_side && width_of(picture) <= max_width ? picture : Picture();
}

std::string side_by_side(const std::vector<Picture>& pictures) {
  Picture lines;
  for (const Picture& picture : pictures) {
    const std::size_t column = lines.empty() ? 0 : width_of(lines) + 4;
    lines.resize(std::max(lines.size(), picture.size()));
    for (std::size_t row = 0; row < picture.size(); ++row) {
      lines[row].resize(column, ' ');
      lines[row] += picture[row];
    }
  }
  return join(lines, "\n") + "\n";
}

}  // namespace judge::explain
