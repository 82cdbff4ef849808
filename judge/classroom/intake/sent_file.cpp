#include "classroom/intake/sent_file.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/problem.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t max_student_zip_bytes = std::size_t{32} << 20;

void list_below(const fs::path& folder, const std::string& prefix, const fs::path& left_out,
                std::vector<SentFile>& files) {
  std::error_code error;
  if (const fs::directory_iterator probe(folder, error); error) {
    throw InputError(fmt::format("Cannot read {}: {}. Check its name and permissions.",
                                 folder.string(), error.message()));
  }
  for (fs::directory_iterator entry(folder), end; entry != end; ++entry) {
    const fs::path& path = entry->path();
    SentFile file{prefix + path.filename().string()};
    struct stat status{};
    if (is_litter(file.name) || lstat(path.c_str(), &status) != 0) continue;
    if (files.size() == max_class_entries) {
      throw InputError(fmt::format("There are more than {} in and around {}. Grade a smaller part.",
                                   count_of(max_class_entries, "file"), folder.string()));
    }
    if (S_ISDIR(status.st_mode)) {
      if (fs::equivalent(path, left_out, error)) continue;
      files.push_back({file.name + "/"});
      list_below(path, file.name + "/", left_out, files);
      continue;
    }
    file.defect = defect_of(file.name, S_ISREG(status.st_mode), status.st_size);
    if (file.defect.empty()) file.location = path;
    file.modified = status.st_mtime;
    files.push_back(std::move(file));
  }
}

}  // namespace

FileKind kind_of(std::string_view name) {
  std::string extension = fs::path(name).extension();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
  if (extension.empty() || extension == ".txt") return FileKind::maybe_source;
  if (extension == ".zip") return FileKind::zip;
  constexpr std::string_view sources[] = {".cpp", ".cc", ".cxx", ".c++", ".c",
                                          ".hpp", ".hh", ".hxx", ".h"};
  return std::ranges::count(sources, extension) > 0 ? FileKind::source : FileKind::other;
}

bool is_header(std::string_view name) {
  const std::string extension = fs::path(name).extension();
  return kind_of(name) == FileKind::source && std::tolower(extension[1]) == 'h';
}

std::string defect_of(std::string_view name, bool is_regular, std::size_t bytes) {
  if (!is_regular) return "is a link or a special file";
  const FileKind kind = kind_of(name);
  if (kind == FileKind::other) return "is not a C++ file";
  const std::size_t limit = kind == FileKind::zip ? max_student_zip_bytes : kit::max_source_bytes;
  return bytes > limit ? "is larger than " + format_bytes(limit) : "";
}

bool is_litter(std::string_view name) {
  return std::ranges::any_of(split(name, '/'), [](std::string_view part) {
    return part.starts_with('.') || part == "__MACOSX" || part == "Thumbs.db" ||
           part == "desktop.ini";
  });
}

std::vector<SentFile> list_sent_files(const fs::path& folder, const fs::path& left_out) {
  std::vector<SentFile> files;
  list_below(folder, "", left_out, files);
  return files;
}

}  // namespace judge::classroom
