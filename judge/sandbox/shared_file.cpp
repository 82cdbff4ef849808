#include "sandbox/shared_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>

#include "base/error.hpp"

namespace judge::sandbox {

SharedFile::SharedFile(std::size_t bytes)
    : file_(memfd_create("shared", MFD_CLOEXEC | MFD_ALLOW_SEALING)), bytes_(bytes) {
  if (!file_ || ftruncate(file_.get(), static_cast<off_t>(bytes)) != 0 ||
      fcntl(file_.get(), F_ADD_SEALS, F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) != 0) {
    fail_to("create a file in memory", errno);
  }
}

std::string SharedFile::read(std::size_t offset, std::size_t count) const {
  std::string bytes(std::min(count, bytes_ - std::min(offset, bytes_)), '\0');
  const ssize_t got = pread(file_.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
  bytes.resize(std::max<ssize_t>(got, 0));
  return bytes;
}

void SharedFile::write(std::size_t offset, std::string_view bytes) {
  if (pwrite(file_.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset)) < 0)
    fail_to("write a file in memory", errno);
}

}  // namespace judge::sandbox
