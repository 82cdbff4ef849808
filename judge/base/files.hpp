#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"
#include "base/encoding.hpp"

namespace judge {

namespace fs = std::filesystem;

/// Nothing if the file cannot be read.
std::optional<std::string> read_bytes(const fs::path& path);

/// Reads a file that a person saved, as `decode_text` does. Throws InputError, naming the file,
/// if it is missing, unreadable, not text or longer than `max_bytes`.
std::string read_text(const fs::path& path, std::size_t max_bytes);

/// These throw Fault, naming the path and the system's reason.
void make_folders(const fs::path& folder);
void write_all(const Descriptor& file, std::string_view bytes, const fs::path& name);
void write_file(const fs::path& path, std::string_view bytes);

enum class Durability : bool { cache, users_work };

/// Readers see the old file or the new one, whole, whenever the writer is killed; the next write
/// of users' work in that folder removes what it left. The file keeps its mode.
void replace_file(const fs::path& path, std::string_view bytes,
                  Durability durability = Durability::users_work);

/// Like `replace_file`, for a file that a person edits too. It follows a link, and keeps the file's
/// line ends and encoding unless they would take it over `max_bytes`.
void replace_text(const fs::path& path, std::string_view text, std::size_t max_bytes);

/// Like `replace_file`, but returns false and changes nothing if the name is taken.
bool create_file(const fs::path& path, std::string_view bytes);

/// Sorted, without dot files. Empty if there is no such folder.
std::vector<fs::path> list_folder(const fs::path& folder);

/// Creates a folder whose name starts with `prefix` and is new.
fs::path make_unique_folder(const fs::path& prefix);

/// A private temporary folder, removed with this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const fs::path& path() const { return path_; }

  /// Removes the folders of judges that were killed.
  static void remove_abandoned();

 private:
  fs::path path_;
  Descriptor in_use_;
};

/// Nothing if the variable is unset or empty.
std::optional<std::string> environment(const char* name);

}  // namespace judge
