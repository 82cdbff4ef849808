#include "classroom/intake/sent_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/intake/choice.hpp"
#include "classroom/intake/zip.hpp"
#include "classroom/names.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t most_joined_files = 20;

void reject(SentTexts& sent, const SentFile& file, std::string_view why) {
  sent.rejections.push_back(shown_name(file) + " " + one_line(why));
}

void read_one_text(SentTexts& sent, const SentFile& file) {
  std::optional<std::string> text = read_bytes(file.location);
  if (!text) {
    throw Fault(fmt::format("Cannot read {}: {}. Check its permissions.", file.location,
                            std::strerror(errno)));
  }
  text = decode_text(std::move(*text));
  if (!text || trim(*text).empty()) {
    reject(sent, file, text ? "is empty" : "is not text");
  } else {
    sent.texts.push_back({file, std::move(*text)});
  }
}

void read_inner_zip(SentTexts& sent, const SentFile& zip) {
  const Scratch scratch;
  std::vector<SentFile> files;
  try {
    files = unpack_zip(zip.location, scratch.path(), student_zip_limits);
  } catch (const InputError& error) {
    reject(sent, zip, error.what());
    return;
  }
  std::erase_if(files, [](const SentFile& file) { return file.name.ends_with('/'); });
  if (files.empty()) reject(sent, zip, "is empty");
  for (SentFile& file : files) {
    file.name = zip.name + "/" + file.name;
    file.upload_number = zip.upload_number;
    if (file.defect.empty() && kind_of(file.name) == FileKind::zip)
      file.defect = "is a zip inside a zip";
    if (file.defect.empty()) {
      read_one_text(sent, file);
    } else {
      reject(sent, file, file.defect);
    }
  }
}

/// What follows "# NAME" on a line; nothing for any other line.
std::optional<std::string_view> after_directive(std::string_view line, std::string_view name) {
  line = trim(line);
  if (!line.starts_with('#') || !trim(line.substr(1)).starts_with(name)) return std::nullopt;
  return trim(trim(line.substr(1)).substr(name.size()));
}

class Joiner {
 public:
  explicit Joiner(const std::vector<SentText>& sent) : sent_(sent) {}

  Joined join(const SentText& main) {
    add(main);
    // The parts grow meanwhile.
    for (std::size_t part = 0; part < joined_.parts.size();) {
      const SentText& header = *joined_.parts[part++];
      const SentText* source = is_header(header.file.name) ? source_of(header) : nullptr;
      if (source != nullptr && is_new(*source)) add(*source);
    }
    if (!changed_ && joined_.parts.size() == 1) joined_.text = main.text;
    return std::move(joined_);
  }

 private:
  bool is_new(const SentText& file) const {
    return joined_.parts.size() < most_joined_files &&
           std::ranges::count(joined_.parts, &file) == 0;
  }

  /// Canvas renames a second a.h to a-1.h, and Windows and macOS ignore case.
  template <class Fits>
  const SentText* namesake(const fs::path& name, const SentText& near, Fits fits) const {
    const auto rank = [&](const SentText& other) {
      const fs::path path = other.file.name;
      return std::tuple(path.parent_path() == fs::path(near.file.name).parent_path(),
                        path.stem() == name.stem(), other.file.upload_number);
    };
    const SentText* best = nullptr;
    for (const SentText& other : sent_) {
      const bool is_namesake =
          title_in(fs::path(other.file.name).stem().native()) == title_in(name.stem().native());
      if (&other == &near || !is_namesake || !fits(other)) continue;
      if (best == nullptr || rank(*best) < rank(other)) best = &other;
    }
    return best;
  }

  const SentText* header_in(std::string_view line, const SentText& includer) const {
    const auto rest = after_directive(line, "include");
    if (!rest || !rest->starts_with('"')) return nullptr;
    const fs::path name = between(*rest, "\"", "\"");
    return namesake(name, includer, [&](const SentText& other) {
      return folded(fs::path(other.file.name).extension().native()) ==
             folded(name.extension().native());
    });
  }

  const SentText* source_of(const SentText& header) const {
    const auto implements = [&](const SentText& other) {
      return kind_of(other.file.name) == FileKind::source && !is_header(other.file.name) &&
             std::ranges::any_of(split(other.text, '\n'), [&](std::string_view line) {
               return header_in(line, other) == &header;
             });
    };
    // A second version of a source that is in already would define everything twice.
    const auto is_in = [&](const SentText& other) { return !is_new(other) && implements(other); };
    return namesake(header.file.name, header, is_in) != nullptr
               ? nullptr
               : namesake(header.file.name, header, implements);
  }

  void add(const SentText& file) {
    joined_.parts.push_back(&file);
    for (const std::string_view line : split(file.text, '\n')) {
      const SentText* header = header_in(line, file);
      if (header == nullptr && after_directive(line, "pragma") != "once") {
        joined_.text.append(line) += '\n';
        continue;
      }
      changed_ = true;
      if (header != nullptr && is_new(*header)) {
        add(*header);
      } else {
        joined_.text += '\n';
      }
    }
  }

  const std::vector<SentText>& sent_;
  Joined joined_;
  bool changed_ = false;
};

}  // namespace

SentTexts read_sent_texts(const std::vector<SentFile>& files) {
  SentTexts sent;
  for (const SentFile& file : files) {
    if (!file.defect.empty()) {
      reject(sent, file, file.defect);
    } else if (kind_of(file.name) == FileKind::zip) {
      read_inner_zip(sent, file);
    } else {
      read_one_text(sent, file);
    }
  }
  return sent;
}

std::string shown_name(const SentFile& file) {
  return shorten(one_line(file.name), 200);
}

Joined join_with_headers(const SentText& main, const std::vector<SentText>& sent) {
  return Joiner(sent).join(main);
}

}  // namespace judge::classroom
