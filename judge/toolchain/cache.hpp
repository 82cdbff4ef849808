#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace judge::toolchain {

constexpr std::string_view cache_name = "backtracking-judge";

/// $XDG_CACHE_HOME/backtracking-judge, or the same under ~/.cache.
fs::path default_cache_folder();

/// Results kept by key. Any entry may vanish or be damaged at any time, and then reads as absent.
class Cache {
 public:
  static constexpr std::size_t max_entry_bytes_in_all = std::size_t{256} << 20;

  /// `prepared` is another cache, only read, that is asked for what this one lacks.
  explicit Cache(fs::path folder, fs::path prepared = {})
      : folder_(std::move(folder)), prepared_(std::move(prepared)) {}

  const fs::path& folder() const { return folder_; }
  const fs::path& prepared() const { return prepared_; }
  std::optional<std::string> get(const std::string& key) const;

  /// Does nothing if the entry cannot be written. Now and then it trims the cache.
  void put(const std::string& key, std::string_view bytes) const;

  /// Removes the entries used longest ago until the rest fit in `max_bytes`.
  void trim(std::size_t max_bytes = max_entry_bytes_in_all) const;

 private:
  fs::path folder_;
  fs::path prepared_;
};

/// Changes when the file is replaced, written or removed.
std::string file_identity(const fs::path& path);

/// Records that the file was used just now.
void touch(const fs::path& path);

}  // namespace judge::toolchain
