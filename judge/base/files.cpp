#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <iconv.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <atomic>
#include <cstring>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::string_view scratch_prefix = "judge-scratch-";

[[noreturn]] void fail_to_write(const fs::path& path, int error) {
  const char* remedy = error == ENOSPC || error == EDQUOT
                           ? "Free some disk space and try again."
                           : "Check that its folder exists and that you may write there.";
  throw Fault(fmt::format("Cannot write {}: {}. {}", path.string(), std::strerror(error), remedy));
}

/// Stops just past `max_bytes`, so that an endless file is refused quickly. Sets errno on failure.
std::optional<std::string> read_up_to(const fs::path& path, std::size_t max_bytes) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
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

std::optional<std::string> from_utf16(std::string& bytes) {
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

/// Writes a file beside `path` and passes its name to `publish`, which returns a system result.
template <class Publish>
int write_then(const fs::path& path, std::string_view bytes, Durability durability,
               Publish publish) {
  static std::atomic<int> serial;
  const fs::path draft = path.parent_path() / fmt::format(".judge-{}-{}.tmp", getpid(), ++serial);
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) fail_to_write(path, errno);
  try {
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

}  // namespace

std::optional<std::string> read_bytes(const fs::path& path) {
  return read_up_to(path, std::string::npos);
}

std::optional<std::string> decode_text(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    auto converted = from_utf16(bytes);
    if (!converted) return std::nullopt;
    bytes = std::move(*converted);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (bytes.find('\0') != std::string::npos) return std::nullopt;
  if (bytes.find('\r') != std::string::npos) {
    bytes = replace_all(replace_all(bytes, "\r\n", "\n"), "\r", "\n");
  }
  return bytes;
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

bool create_file(const fs::path& path, std::string_view bytes) {
  const int error = write_then(path, bytes, Durability::users_work, link);
  if (error != 0 && error != EEXIST) fail_to_write(path, error);
  return error == 0;
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code missing;
  for (fs::directory_iterator entry(folder, missing), end; entry != end; entry.increment(missing)) {
    if (!entry->path().filename().native().starts_with('.')) paths.push_back(entry->path());
  }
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
