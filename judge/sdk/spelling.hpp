#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sdk/hard_cases.hpp"

// For problems that trace words on a board of letters.
namespace judge::sdk {

/// The steps, up to `most`, of following every path that starts like one of `words`.
inline long long steps_to_spell(std::vector<std::vector<char>> board,
                                const std::vector<std::string>& words, long long most) {
  Steps steps(most);
  const int rows = static_cast<int>(board.size());
  const int columns = static_cast<int>(board[0].size());
  const auto follow = [&](const auto& self, int row, int column, std::string_view rest) -> void {
    if (!steps.take() || row < 0 || row >= rows || column < 0 || column >= columns) return;
    if (rest.size() < 2 || board[row][column] != rest[0]) return;
    board[row][column] = '\0';
    for (const auto& [down, across] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}})
      self(self, row + down, column + across, rest.substr(1));
    board[row][column] = rest[0];
  };
  for (const std::string& word : words) {
    for (int cell = 0; cell < rows * columns && steps.count() <= most; ++cell)
      follow(follow, cell / columns, cell % columns, word);
  }
  return steps.count();
}

}  // namespace judge::sdk
