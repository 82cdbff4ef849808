#include "sandbox/file_rules.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <cerrno>

#include "base/error.hpp"

namespace judge::sandbox {
namespace {

// Newer than the oldest kernel headers that we build with.
constexpr std::uint64_t access_refer = 1ULL << 13;
constexpr std::uint64_t access_truncate = 1ULL << 14;

constexpr std::uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t writing = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_REMOVE_FILE | access_truncate;
constexpr std::uint64_t about_files = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                      LANDLOCK_ACCESS_FS_WRITE_FILE | access_truncate;

long landlock_version() {
  static const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return version;
}

std::uint64_t known_rights() {
  std::uint64_t rights = access_refer - 1;
  if (landlock_version() >= 2) rights |= access_refer;
  if (landlock_version() >= 3) rights |= access_truncate;
  return rights;
}

bool allow(int ruleset, int target, std::uint64_t rights) {
  struct stat status{};
  if (fstat(target, &status) != 0) return false;
  if (!S_ISDIR(status.st_mode)) rights &= about_files;
  const landlock_path_beneath_attr rule{rights & known_rights(), target};
  return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

[[noreturn]] void fail() {
  fail_to("set up Landlock confinement", errno);
}

}  // namespace

bool confines_files() {
  return landlock_version() >= 1;
}

FileRules::FileRules(const Confinement& confinement) {
  if (!confines_files()) return;
  landlock_ruleset_attr attributes{};
  attributes.handled_access_fs = known_rights();
  ruleset_ = Descriptor(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
  if (!ruleset_) fail();
  const auto allow_each = [&](const auto& paths, std::uint64_t rights) {
    for (const auto& path : paths) {
      const Descriptor target(open(path.c_str(), O_PATH | O_CLOEXEC));
      if (!target) fail_if_shortage("open " + path.string(), errno);
      if (target && !allow(ruleset_.get(), target.get(), rights)) fail();
    }
  };
  allow_each(confinement.readable, reading);
  allow_each(confinement.writable, reading | writing);
}

bool FileRules::enforce() const {
  if (!ruleset_) return true;
  // The sanitizer reads its memory map there. The descriptor stays open across exec, because
  // /proc forgets an unused entry, and the rule with it.
  const int own_entry = open("/proc/self", O_PATH);
  return own_entry >= 0 && allow(ruleset_.get(), own_entry, LANDLOCK_ACCESS_FS_READ_FILE) &&
         syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0;
}

}  // namespace judge::sandbox
