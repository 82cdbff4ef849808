#include "base/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>

#include "base/error.hpp"

namespace judge {
namespace {

bool is_named(const Descriptor& file, const std::filesystem::path& path) {
  struct stat held{};
  struct stat named{};
  return fstat(file.get(), &held) == 0 && stat(path.c_str(), &named) == 0 &&
         held.st_ino == named.st_ino;
}

}  // namespace

Descriptor open_locked(const std::filesystem::path& path, int flags, mode_t mode) {
  for (;;) {
    // A file, not a folder: on NFS only what is open for writing can be locked.
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | flags, mode));
    if (!file) return file;
    if (flock(file.get(), LOCK_EX) != 0) {
      if (errno == EINTR) throw Cancelled();
      return file;
    }
    // The last holder may have removed it meanwhile.
    if (is_named(file, path)) return file;
  }
}

FileLock::FileLock(std::filesystem::path path)
    : path_(std::move(path)), file_(open_locked(path_, 0, 0666)) {
  if (!file_) {
    fail_to("write " + path_.string(), errno,
            "Check that you may write in its folder, and remove it if no other judge is running.");
  }
}

FileLock::~FileLock() {
  unlink(path_.c_str());
}

}  // namespace judge
