#include "source/edits.hpp"

#include <algorithm>

namespace judge::source {
namespace {

enum Role : std::uint8_t { closes, stands_alone, opens };

}  // namespace

void Edits::insert(std::size_t offset, std::string text) {
  if (!made_.emplace(Span{offset, offset}, text).second) return;
  pieces_.push_back({offset, {stands_alone, 0, std::ssize(pieces_)}, std::move(text)});
}

void Edits::wrap(Span span, std::string before, std::string after) {
  if (!made_.emplace(span, before + after).second) return;
  const long serial = std::ssize(pieces_);
  const auto length = static_cast<long>(span.end - span.begin);
  pieces_.push_back({span.begin, {opens, -length, serial}, std::move(before)});
  pieces_.push_back({span.end, {closes, length, -serial}, std::move(after)});
}

std::vector<Edits::Piece> Edits::in_order() const {
  std::vector<Piece> pieces = pieces_;
  std::ranges::sort(pieces, {},
                    [](const Piece& piece) { return std::pair(piece.offset, piece.rank); });
  return pieces;
}

std::set<std::size_t> Edits::offsets() const {
  std::set<std::size_t> all;
  for (const Piece& piece : pieces_) all.insert(piece.offset);
  return all;
}

std::string Edits::applied_to(std::string_view text) const {
  std::string edited;
  std::size_t copied = 0;
  for (const Piece& piece : in_order()) {
    edited.append(text.substr(copied, piece.offset - copied)).append(piece.text);
    copied = piece.offset;
  }
  return edited.append(text.substr(copied));
}

int Edits::original_column(std::string_view text, int line, int column) const {
  if (column <= 0) return 0;
  std::size_t line_start = 0;
  for (; line > 1; --line) {
    line_start = text.find('\n', line_start);
    if (line_start++ == std::string_view::npos) return 0;
  }
  std::size_t place = line_start + column - 1;
  for (const Piece& piece : in_order()) {
    if (piece.offset < line_start || piece.offset > place) continue;
    place -= std::min(piece.text.size(), place - piece.offset);
  }
  return static_cast<int>(place - line_start) + 1;
}

}  // namespace judge::source
