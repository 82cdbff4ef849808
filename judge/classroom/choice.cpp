#include "classroom/choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/zip.hpp"
#include "kit/kit.hpp"
#include "source/source_scan.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t files_named_in_note = 4;

/// "try2" comes before "try10", and "a.cpp" before "a (1).cpp" and "a-1.cpp".
std::string version_order(const std::string& name) {
  const std::string stem = fs::path(name).replace_extension();
  std::string key;
  for (std::size_t at = 0; at < stem.size();) {
    const std::size_t end = std::min(stem.find_first_not_of("0123456789", at), stem.size());
    key += end == at ? stem.substr(at, 1) : fmt::format("{:0>20}", stem.substr(at, end - at));
    at = std::max(end, at + 1);
  }
  return key;
}

/// The same for "n-queens", "NQueens" and a second download's "n_queens (1)".
std::string title_in(std::string_view stem) {
  const std::string title = folded(stem);
  return title.substr(0, title.find_last_not_of("0123456789") + 1);
}

class Chooser {
 public:
  Chooser(const kit::Problem& problem, Upload upload)
      : problem_(problem),
        upload_(upload),
        starter_(kit::read_kit_text(problem.file("template.cpp"))),
        slugs_(kit::Kit(problem.kit_root).slugs()) {}

  void consider(const SentFile& file, bool may_unpack = true) {
    if (!file.defect.empty()) {
      reject(file, file.defect);
    } else if (kind_of(file.name) != FileKind::zip) {
      consider_text(file);
    } else if (may_unpack) {
      consider_zip(file);
    } else {
      reject(file, "is a zip inside a zip");
    }
  }

  Choice finish() {
    std::erase(candidates_, choice_.file);
    for (std::string& name : candidates_) name += " was passed over";
    std::vector<std::string>& remarks = candidates_;
    remarks.insert(remarks.end(), rejections_.begin(), rejections_.end());
    if (remarks.size() > files_named_in_note) {
      const std::size_t more = remarks.size() - files_named_in_note;
      remarks.resize(files_named_in_note);
      remarks.push_back(fmt::format("and {} more", more));
    }
    choice_.note = remarks.empty() && !choice_.text ? "no file was sent" : join(remarks, ", ");
    return std::move(choice_);
  }

 private:
  /// The greatest wins.
  using Rank = std::tuple<bool, bool, bool, std::int64_t, bool, bool, std::int64_t, std::string>;

  static std::string shown(const SentFile& file) { return shorten(one_line(file.name), 200); }

  void reject(const SentFile& file, std::string_view why) {
    rejections_.push_back(shown(file) + " " + one_line(why));
  }

  void consider_zip(const SentFile& zip) {
    const Scratch scratch;
    std::vector<SentFile> files;
    try {
      files = unpack_zip(zip.location, scratch.path(), student_zip_limits);
    } catch (const InputError& error) {
      reject(zip, error.what());
      return;
    }
    std::erase_if(files, [](const SentFile& file) { return file.name.ends_with('/'); });
    if (files.empty()) reject(zip, "is empty");
    for (SentFile& file : files) {
      file.name = zip.name + "/" + file.name;
      file.upload_number = zip.upload_number;
      consider(file, false);
    }
  }

  void consider_text(const SentFile& file) {
    std::optional<std::string> text = read_bytes(file.location);
    if (!text) {
      throw Fault(fmt::format("Cannot read {}: {}. Check its permissions.", file.location,
                              std::strerror(errno)));
    }
    text = decode_text(std::move(*text));
    if (!text || trim(*text).empty()) {
      reject(file, text ? "is empty" : "is not text");
      return;
    }
    const bool answers = std::ranges::count(source::scan_functions(*text),
                                            problem_.signature.method, &source::Function::name) > 0;
    const bool is_source = kind_of(file.name) == FileKind::source;
    if (!answers && !is_source) {
      reject(file, "is not a C++ file");
      return;
    }
    const std::string title = title_in(fs::path(file.name).stem().native());
    const bool named = title == title_in(problem_.slug);
    if (upload_ == Upload::shared && !answers && !named) {
      reject(file, "does not define " + problem_.signature.method);
      return;
    }
    // Two problems can share a method's name, and then only the file's name tells them apart.
    const bool named_for_another = !named && std::ranges::any_of(slugs_, [&](const auto& slug) {
      return title_in(slug) == title;
    });
    const bool is_own_work = trim(*text) != trim(starter_);
    const Rank rank{is_own_work, answers, !named_for_another, file.upload_number,
                    is_source,   named,   file.modified,      version_order(file.name)};
    candidates_.push_back(shown(file));
    if (choice_.text && rank < best_) return;
    best_ = rank;
    choice_ = {shown(file), std::move(text)};
  }

  const kit::Problem& problem_;
  Upload upload_;
  std::string starter_;
  std::vector<std::string> slugs_;
  Rank best_;
  Choice choice_;
  std::vector<std::string> candidates_;
  std::vector<std::string> rejections_;
};

}  // namespace

Choice choose_file(const std::vector<SentFile>& files, const kit::Problem& problem, Upload upload) {
  Chooser chooser(problem, upload);
  for (const SentFile& file : files) chooser.consider(file);
  return chooser.finish();
}

}  // namespace judge::classroom
