#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace judge::classroom {

/// The most files and folders in a class's folder or zip.
constexpr std::size_t max_class_entries = 200'000;

/// A file or a folder that was handed in.
struct SentFile {
  std::string name;      ///< Any bytes, with `/` between folders and after a folder's own name.
  std::string location;  ///< Where its contents are. Empty unless it is worth reading.
  std::string defect;    ///< Why it cannot be graded, such as "is a link".
  std::int64_t modified = 0;
  std::int64_t upload_number = 0;  ///< Canvas's attachment id.
};

enum class FileKind : std::uint8_t { source, maybe_source, zip, other };

/// Goes by the extension.
FileKind kind_of(std::string_view name);
bool is_header(std::string_view name);

/// What rules a file out before it is read; empty if nothing does.
std::string defect_of(std::string_view name, bool is_regular, std::size_t bytes);

/// True for what systems and editors leave behind: dot files, __MACOSX, Thumbs.db.
bool is_litter(std::string_view name);

/// Everything below `folder` but litter and the folder `left_out`. It follows no link, since one
/// could point at the reference solution or at another student's file. Throws InputError.
std::vector<SentFile> list_sent_files(const fs::path& folder, const fs::path& left_out = {});

}  // namespace judge::classroom
