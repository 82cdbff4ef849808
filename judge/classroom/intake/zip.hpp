#pragma once

#include <string>
#include <vector>

#include "classroom/intake/sent_file.hpp"

namespace judge::classroom {

struct ZipLimits {
  std::size_t entries = 0;
  std::size_t expanded_bytes = 0;
};

constexpr ZipLimits class_zip_limits{max_class_entries, std::size_t{1} << 30};
constexpr ZipLimits student_zip_limits{5'000, std::size_t{32} << 20};

/// Lists a zip, and expands the files worth reading into `folder`. They are numbered there, so no
/// name in the zip reaches the file system. `name_encoding`, such as "CP932", is that of names not
/// marked as UTF-8. Throws InputError with a phrase that can follow the zip's name.
std::vector<SentFile> unpack_zip(const fs::path& zip, const fs::path& folder,
                                 const ZipLimits& limits, const std::string& name_encoding = {});

struct ZipEntry {
  std::string name;
  std::string bytes;
  bool executable = false;
};

/// The files of a zip, in memory. Throws InputError with a phrase that can follow the zip's name.
std::vector<ZipEntry> read_zip(const fs::path& zip, const ZipLimits& limits);

/// The bytes of a zip. The same entries always give the same bytes.
std::string zip_of(const std::vector<ZipEntry>& entries);

}  // namespace judge::classroom
