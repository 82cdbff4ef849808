#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cstring>

#include "base/error.hpp"
#include "base/file_lock.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::string_view scratch_prefix = "judge-scratch-";
constexpr std::string_view draft_prefix = ".judge-";

[[noreturn]] void fail_to_write(const fs::path& path, int error) {
  fail_to("write " + path.string(), error,
          "Check that its folder exists and that you may write there.");
}

/// Stops just past `max_bytes`, so that an endless file is refused quickly. Sets errno on failure.
std::optional<std::string> read_up_to(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) {
    fail_if_shortage("read " + path.string(), errno);
    return std::nullopt;
  }
  std::string bytes;
  char block[1 << 16];
  while (bytes.size() <= max_bytes) {
    const ssize_t count = read(file.get(), block, sizeof block);
    if (count < 0) return std::nullopt;
    if (count == 0) break;
    bytes.append(block, count);
  }
  return bytes;
}

/// A writer holds a lock on its draft, so one that can be locked is a killed writer's.
void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code gone;
  for (fs::directory_iterator entry(folder / ".", gone), end; entry != end; entry.increment(gone)) {
    const fs::path& path = entry->path();
    if (!path.filename().native().starts_with(draft_prefix) || path.extension() != ".tmp") continue;
    const Descriptor draft(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (draft && flock(draft.get(), LOCK_SH | LOCK_NB) == 0) unlink(path.c_str());
  }
}

/// Gives a draft the mode and, as far as the user may, the owners of the file that it replaces.
void inherit_access(const Descriptor& draft, const struct stat& old) {
  const bool same_group =
      fchown(draft.get(), old.st_uid, old.st_gid) == 0 || fchown(draft.get(), -1, old.st_gid) == 0;
  // Another group gets no more than everyone had.
  const mode_t withheld = same_group ? 0 : S_IRWXG & ~(old.st_mode << 3);
  fchmod(draft.get(), old.st_mode & ACCESSPERMS & ~withheld);
}

/// Writes a file beside `path` and passes its name to `publish`, which returns a system result.
template <class Publish>
int write_then(const fs::path& path, std::string_view bytes, Durability durability,
               Publish publish) {
  static std::atomic<int> serial;
  // The cache's folders are too large to list each time, and trimming covers them.
  if (durability == Durability::users_work) remove_abandoned_drafts(path.parent_path());
  struct stat old{};
  const bool replaces = stat(path.c_str(), &old) == 0;
  fs::path draft;
  Descriptor file;
  while (!file) {
    draft = path.parent_path() / fmt::format("{}{}-{}.tmp", draft_prefix, getpid(), ++serial);
    file = open_locked(draft, O_EXCL, replaces ? 0600 : 0666);
    if (!file && errno != EEXIST) fail_to_write(path, errno);
  }
  try {
    if (replaces) inherit_access(file, old);
    write_all(file, bytes, path);
    if (durability == Durability::users_work && fsync(file.get()) != 0) fail_to_write(path, errno);
  } catch (const Fault&) {
    unlink(draft.c_str());
    throw;
  }
  const int error = publish(draft.c_str(), path.c_str()) == 0 ? 0 : errno;
  unlink(draft.c_str());
  return error;
}

/// NFS lacks the first way, and FAT under FUSE or a virtual machine's shared folder the second too.
int rename_unless_taken(const char* from, const char* to) {
  if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0) return 0;
  if (errno != EEXIST && link(from, to) == 0) return 0;
  if (errno == EEXIST) return -1;
  if (!Descriptor(open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666))) return -1;
  return rename(from, to);
}

}  // namespace

std::optional<std::string> read_bytes(const fs::path& path) {
  return read_up_to(path, std::string::npos);
}

std::string read_text(const fs::path& path, std::size_t max_bytes) {
  auto bytes = read_up_to(path, max_bytes);
  if (!bytes) {
    throw InputError(fmt::format("Cannot read {}: {}. Check the file's name and permissions.",
                                 path.string(), std::strerror(errno)));
  }
  if (bytes->size() > max_bytes) {
    throw InputError(
        fmt::format("{} is larger than the limit of {}. Check that it is the right file.",
                    path.string(), format_bytes(max_bytes)));
  }
  auto text = decode_text(std::move(*bytes));
  if (!text) {
    throw InputError(fmt::format(
        "{} is a binary file, not text. Check that it is the right file, and save it as UTF-8.",
        path.string()));
  }
  return std::move(*text);
}

void make_folders(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail_to_write(folder, error.value());
}

void write_all(const Descriptor& file, std::string_view bytes, const fs::path& name) {
  while (!bytes.empty()) {
    const ssize_t count = write(file.get(), bytes.data(), bytes.size());
    if (count < 0) fail_to_write(name, errno);
    bytes.remove_prefix(count);
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) fail_to_write(path, errno);
  write_all(file, bytes, path);
}

void replace_file(const fs::path& path, std::string_view bytes, Durability durability) {
  if (const int error = write_then(path, bytes, durability, rename)) fail_to_write(path, error);
}

void replace_text(const fs::path& path, std::string_view text, std::size_t max_bytes) {
  const std::string bytes = encode_like(read_up_to(path, max_bytes).value_or(""), text);
  replace_file(fs::weakly_canonical(path), bytes.size() <= max_bytes ? bytes : text);
}

bool create_file(const fs::path& path, std::string_view bytes) {
  const int error = write_then(path, bytes, Durability::users_work, rename_unless_taken);
  if (error != 0 && error != EEXIST) fail_to_write(path, error);
  return error == 0;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code missing;
  for (fs::directory_iterator entry(folder, missing), end; entry != end; entry.increment(missing)) {
    if (!entry->path().filename().native().starts_with('.')) paths.push_back(entry->path());
  }
  if (missing) fail_if_shortage("read " + folder.string(), missing.value());
  std::sort(paths.begin(), paths.end());
  return paths;
}

fs::path make_unique_folder(const fs::path& prefix) {
  std::string name = prefix.string() + "XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail_to_write(prefix.parent_path(), errno);
  return name;
}

Scratch::Scratch()
    : path_(make_unique_folder(fs::absolute(environment("TMPDIR").value_or("/tmp")) /
                               scratch_prefix)),
      in_use_(open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  flock(in_use_.get(), LOCK_SH);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void Scratch::remove_abandoned() {
  for (const fs::path& path : list_folder(environment("TMPDIR").value_or("/tmp"))) {
    if (!path.filename().native().starts_with(scratch_prefix)) continue;
    const Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    struct stat status{};
    // The age covers the moment between a folder's creation and its lock.
    if (folder && fstat(folder.get(), &status) == 0 && status.st_uid == geteuid() &&
        time(nullptr) - status.st_mtime > 5 && flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
      std::error_code ignored;
      fs::remove_all(path, ignored);
    }
  }
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

}  // namespace judge
