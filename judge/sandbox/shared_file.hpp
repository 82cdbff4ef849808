#pragma once

#include <cstddef>
#include <string>

#include "base/descriptor.hpp"

namespace judge::sandbox {

/// A file in memory, of a fixed size and at first all zeros, that a confined process may map and
/// write. What it wrote can be read however it ended. Only the pages written take up memory.
class SharedFile {
 public:
  explicit SharedFile(std::size_t bytes);

  int descriptor() const { return file_.get(); }

  /// Shorter than `count` if the file ends first.
  std::string read(std::size_t offset, std::size_t count) const;

  void write(std::size_t offset, std::string_view bytes);

 private:
  Descriptor file_;
  std::size_t bytes_;
};

}  // namespace judge::sandbox
