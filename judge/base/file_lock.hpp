#pragma once

#include <filesystem>

#include "base/descriptor.hpp"

namespace judge {

/// Keeps out other holders of the same path, threads as well as processes. It waits for its turn,
/// is released even by a kill, and leaves no file behind otherwise. On a drive that has no locks
/// it keeps nobody out. Throws Fault, or Cancelled if a signal ends the wait.
class FileLock {
 public:
  explicit FileLock(std::filesystem::path path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path path_;
  Descriptor file_;
};

/// Opens `path` for writing, with these further flags, and locks it. Whoever removes such a file
/// must hold a lock on it. Returns no descriptor, and sets errno, on failure.
Descriptor open_locked(const std::filesystem::path& path, int flags, mode_t mode);

}  // namespace judge
