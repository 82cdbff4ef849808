#include "toolchain/cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <tuple>

#include "base/error.hpp"
#include "base/hash.hpp"

namespace judge::toolchain {
namespace {

constexpr std::size_t checksum_bytes = 32;

}  // namespace

fs::path default_cache_folder() {
  if (const auto folder = environment("XDG_CACHE_HOME")) return fs::absolute(*folder) / cache_name;
  if (const auto home = environment("HOME")) return fs::absolute(*home) / ".cache" / cache_name;
  throw InputError("There is nowhere to keep the cache. Set HOME or XDG_CACHE_HOME.");
}

std::optional<std::string> Cache::get(const std::string& key) const {
  const fs::path path = folder_ / "entries" / key;
  auto bytes = read_bytes(path);
  if (!bytes && !prepared_.empty()) return Cache(prepared_).get(key);
  if (!bytes || bytes->size() < checksum_bytes) return std::nullopt;
  const std::string checksum = bytes->substr(bytes->size() - checksum_bytes);
  bytes->resize(bytes->size() - checksum_bytes);
  if (checksum != fingerprint({key, *bytes})) return std::nullopt;
  touch(path);
  return bytes;
}

void Cache::put(const std::string& key, std::string_view bytes) const {
  const std::string checksum = fingerprint({key, bytes});
  try {
    make_folders(folder_ / "entries");
    replace_file(folder_ / "entries" / key, std::string(bytes) + checksum, Durability::cache);
  } catch (const Fault&) {
    return;  // The result is simply computed again next time.
  }
  // Once in 256 entries: a listing of the whole folder is too slow for every verdict.
  if (checksum.starts_with("00")) {
    trim();
    Scratch::remove_abandoned();
  }
}

void Cache::trim(std::size_t max_bytes) const {
  std::vector<std::tuple<fs::file_time_type, std::size_t, fs::path>> entries;
  std::error_code gone;
  for (fs::directory_iterator entry(folder_ / "entries", gone), end; entry != end;
       entry.increment(gone)) {
    const std::size_t bytes = entry->file_size(gone);
    if (!gone) entries.emplace_back(entry->last_write_time(gone), bytes, entry->path());
  }
  std::sort(entries.rbegin(), entries.rend());
  std::size_t total = 0;
  for (const auto& [used, bytes, path] : entries) {
    total += bytes;
    if (total > max_bytes) fs::remove(path, gone);
  }
}

std::string file_identity(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return "missing";
  return fmt::format("{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

void touch(const fs::path& path) {
  utimensat(AT_FDCWD, path.c_str(), nullptr, 0);
}

}  // namespace judge::toolchain
