#pragma once

#include <string_view>

namespace judge {

/// A file that the build put into the binary; see cmake/embed.cmake.
struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

}  // namespace judge
