#include "sandbox/separate_user.hpp"

#include <fmt/core.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cstring>

#include "base/error.hpp"

namespace judge::sandbox {
namespace {

// The range that systemd keeps for short-lived users. Containers map only the first 65,536 ids.
constexpr uid_t first_spare_user = 61'184;
constexpr uid_t spare_users = 4'336;

std::atomic<uid_t> users_made;

}  // namespace

SeparateUser::SeparateUser(const Confinement& confinement)
    : id_(first_spare_user + (users_made++ % spare_users)) {
  for (const std::filesystem::path& path : confinement.writable) {
    if (!is_directory(path) || chown(path.c_str(), id_, id_) == 0) continue;
    throw Fault(fmt::format("Cannot hand {} to another user: {}. Run the judge as root.",
                            path.string(), std::strerror(errno)));
  }
}

bool SeparateUser::become() const {
  // The C library's versions would change every thread of the judge, whose memory this shares.
  return syscall(SYS_setgroups, 0, nullptr) == 0 && syscall(SYS_setresgid, id_, id_, id_) == 0 &&
         syscall(SYS_setresuid, id_, id_, id_) == 0;
}

}  // namespace judge::sandbox
