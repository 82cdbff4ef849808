#include "classroom/intake/zip.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <clocale>
#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::classroom {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

constexpr std::size_t longest_entry_name = 4096;

/// libarchive converts names to the encoding of the thread's locale.
class Utf8Names {
 public:
  Utf8Names() {
    static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(utf8);
  }
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;
  ~Utf8Names() { uselocale(previous_); }

 private:
  locale_t previous_;
};

std::string complaint_of(const Archive& zip) {
  const char* text = archive_error_string(zip.get());
  return text == nullptr ? "damaged data" : std::string(trim(text));
}

/// With `/` alone between folders, and without the parts that name no folder.
std::string tidy_name(std::string_view raw, bool is_folder) {
  const std::string slashed = replace_all(raw.substr(0, longest_entry_name), "\\", "/");
  std::vector<std::string> parts;
  for (const std::string_view part : split(slashed, '/')) {
    if (!part.empty() && part != "." && part != "..") parts.emplace_back(part);
  }
  return join(parts, "/") + (is_folder && !parts.empty() ? "/" : "");
}

/// Goes by the bytes that come out, since the size that a zip declares may be a lie.
std::string expand_entry(const Archive& zip, SentFile& file) {
  std::string bytes;
  char block[1 << 16];
  while (file.defect.empty()) {
    const la_ssize_t count = archive_read_data(zip.get(), block, sizeof block);
    if (count == 0) break;
    if (count > 0) bytes.append(block, count);
    file.defect = count > 0 ? defect_of(file.name, true, bytes.size())
                            : fmt::format("cannot be unpacked ({})", complaint_of(zip));
  }
  return bytes;
}

la_ssize_t append_to_string(archive* /*zip*/, void* target, const void* bytes, std::size_t count) {
  static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), count);
  return static_cast<la_ssize_t>(count);
}

/// Calls `take` with each entry's number and tidy name, while the reader stands at its data.
template <class Take>
void for_each_entry(const fs::path& zip, std::size_t most, const std::string& name_encoding,
                    Take take) {
  const Utf8Names utf8;
  const Archive reader(archive_read_new(), archive_read_free);
  // Only this reader skips a file without expanding it, and notices a download that was cut short.
  archive_read_support_format_zip_seekable(reader.get());
  if (!name_encoding.empty() &&
      archive_read_set_format_option(reader.get(), "zip", "hdrcharset", name_encoding.c_str()) !=
          ARCHIVE_OK) {
    throw InputError(fmt::format(
        "cannot be read as \"{}\", which is not among the encodings of `iconv -l`", name_encoding));
  }
  if (archive_read_open_filename(reader.get(), zip.c_str(), 1 << 16) != ARCHIVE_OK) {
    throw InputError(fmt::format("is not a whole zip file ({})", complaint_of(reader)));
  }
  for (std::size_t number = 0;; ++number) {
    if (sandbox::interrupt_signal() != 0) throw Cancelled();
    archive_entry* entry = nullptr;
    const int result = archive_read_next_header(reader.get(), &entry);
    if (result == ARCHIVE_EOF) return;
    const char* name = result < ARCHIVE_WARN ? nullptr : archive_entry_pathname(entry);
    if (name == nullptr) throw InputError(fmt::format("is damaged ({})", complaint_of(reader)));
    if (number == most) throw InputError("holds more than the limit of " + count_of(most, "file"));
    take(reader, entry, number, tidy_name(name, archive_entry_filetype(entry) == AE_IFDIR));
  }
}

void require_room(std::size_t expanded, const ZipLimits& limits) {
  if (expanded <= limits.expanded_bytes) return;
  throw InputError("expands past the limit of " + format_bytes(limits.expanded_bytes));
}

}  // namespace

std::vector<SentFile> unpack_zip(const fs::path& zip, const fs::path& folder,
                                 const ZipLimits& limits, const std::string& name_encoding) {
  std::vector<SentFile> files;
  std::size_t expanded = 0;
  const auto take = [&](const Archive& reader, archive_entry* entry, std::size_t number,
                        std::string name) {
    SentFile file{.name = std::move(name), .modified = archive_entry_mtime(entry)};
    // A zip need not list its folders, and a student who sent only litter still gets a row.
    while (is_litter(file.name)) file.name.resize(file.name.rfind('/', file.name.size() - 2) + 1);
    if (file.name.empty()) return;
    if (!file.name.ends_with('/')) {
      file.defect = defect_of(file.name, archive_entry_filetype(entry) == AE_IFREG,
                              archive_entry_size(entry));
      const std::string bytes = expand_entry(reader, file);
      require_room(expanded += bytes.size(), limits);
      if (file.defect.empty()) {
        file.location = folder / std::to_string(number);
        write_file(file.location, bytes);
      }
    }
    files.push_back(std::move(file));
  };
  for_each_entry(zip, limits.entries, name_encoding, take);
  return files;
}

std::vector<ZipEntry> read_zip(const fs::path& zip, const ZipLimits& limits) {
  std::vector<ZipEntry> entries;
  std::size_t expanded = 0;
  const auto take = [&](const Archive& reader, archive_entry* entry, std::size_t /*number*/,
                        std::string name) {
    if (archive_entry_filetype(entry) != AE_IFREG || is_litter(name)) return;
    std::string& bytes = entries.emplace_back(ZipEntry{std::move(name)}).bytes;
    char block[1 << 16];
    while (const la_ssize_t count = archive_read_data(reader.get(), block, sizeof block)) {
      if (count < 0) throw InputError(fmt::format("is damaged ({})", complaint_of(reader)));
      require_room(expanded += count, limits);
      bytes.append(block, count);
    }
  };
  for_each_entry(zip, limits.entries, {}, take);
  return entries;
}

std::string zip_of(const std::vector<ZipEntry>& entries) {
  const Utf8Names utf8;
  std::string bytes;
  const Archive writer(archive_write_new(), archive_write_free);
  archive_write_set_format_zip(writer.get());
  // An autograder holds a compiler, and the usual level would take three times as long.
  archive_write_set_format_option(writer.get(), "zip", "compression-level", "1");
  archive_write_set_bytes_in_last_block(writer.get(), 1);
  bool ok =
      archive_write_open(writer.get(), &bytes, nullptr, append_to_string, nullptr) == ARCHIVE_OK;
  for (const ZipEntry& entry : entries) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(),
                                                                          archive_entry_free);
    const auto size = static_cast<la_ssize_t>(entry.bytes.size());
    archive_entry_set_pathname(header.get(), entry.name.c_str());
    archive_entry_set_mode(header.get(), AE_IFREG | (entry.executable ? 0755 : 0644));
    archive_entry_set_size(header.get(), size);
    ok = ok && archive_write_header(writer.get(), header.get()) >= ARCHIVE_WARN &&
         archive_write_data(writer.get(), entry.bytes.data(), size) == size;
  }
  if (!ok || archive_write_close(writer.get()) != ARCHIVE_OK) {
    throw Fault(fmt::format("Cannot make the zip: {}.", complaint_of(writer)));
  }
  return bytes;
}

}  // namespace judge::classroom
