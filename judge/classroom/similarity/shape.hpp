#pragma once

#include <string>

#include "source/tree.hpp"

namespace judge::classroom {

/// Larger files are not compared.
constexpr std::size_t max_compared_bytes = std::size_t{64} << 10;

/// What is left of a file without comments, layout and mere style: its tokens as words, on the
/// lines that they had. A name of the file's own is `$` and a number.
std::string shape_of(const source::Tree& tree);

}  // namespace judge::classroom
