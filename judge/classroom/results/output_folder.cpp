#include "classroom/results/output_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>
#include <cstring>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "classroom/results/stored.hpp"

namespace judge::classroom {
namespace {

constexpr const char* marks_folder = ".marks";
/// Release 0.1.0 takes this for another problem's name, and so leaves the folder alone.
constexpr std::string_view claim_prefix = "format 2: ";

std::string slugs_of(const Heading& heading) {
  std::vector<std::string> slugs;
  slugs.reserve(heading.problems.size());
  for (const Column& column : heading.problems) slugs.push_back(column.slug);
  std::ranges::sort(slugs);
  return join(slugs, ", ");
}

fs::path new_folder_for_edits(const fs::path& folder) {
  for (int number = 1;; ++number) {
    fs::path path = folder / "replaced" / std::to_string(number);
    if (!fs::exists(path)) return path;
  }
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, const Heading& heading) : folder_(std::move(folder)) {
  if (folder_.empty()) throw InputError("--out is empty. Name a folder for the results.");
  std::error_code error;
  if (!fs::exists(folder_ / marks_folder / "problem", error)) {
    for (const char* name : {"grades.csv", "grades-excel.csv", "summary.html", "feedback",
                             "gradebook.csv", "feedback.zip", results_file}) {
      if (!fs::exists(folder_ / name, error)) continue;
      throw InputError(fmt::format("Grading would replace {}. Name another folder with --out.",
                                   (folder_ / name).string()));
    }
  }
  fs::create_directories(folder_ / marks_folder / "files", error);
  lock_ = Descriptor(
      open((folder_ / marks_folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock_) {
    throw InputError(
        fmt::format("Cannot write in {}. Name another folder with --out.", folder_.string()));
  }
  // Some clusters' file systems have no locks, which is no reason to stop.
  if (flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError(
        fmt::format("Another judge is writing in {}. Wait for it, or stop it.", folder_.string()));
  }
  earlier_ = read_sheet(folder_).value_or(Sheet());
  claim(heading);
  const std::string written = read_bytes(folder_ / marks_folder / "written").value_or("");
  for (const std::string_view line : split(written, '\n')) {
    const std::string name(between(line, " ", "\n"));
    if (fs::path(name).is_relative() && !contains(name, "../"))
      written_[name].emplace(line.substr(0, line.find(' ')));
  }
}

void OutputFolder::claim(const Heading& heading) {
  const Heading& before = earlier_.heading;
  // An assignment may get another title or other problems, but not both at once.
  if (!before.problems.empty() && before.title != heading.title &&
      slugs_of(before) != slugs_of(heading)) {
    throw InputError(fmt::format("{} holds the grades of {}. Name another folder with --out.",
                                 folder_.string(), before.name()));
  }
  const fs::path path = folder_ / marks_folder / "problem";
  // Until the results are in the new format, the older judge may still use the folder.
  if (!fs::exists(path)) replace_file(path, std::string(claim_prefix) + heading.name());
}

std::optional<Mark> OutputFolder::saved_mark(const std::string& key) const {
  const auto text = read_bytes(folder_ / marks_folder / key);
  return text ? stored_mark(*text) : std::nullopt;
}

Mark OutputFolder::save_mark(const std::string& key, Mark mark) {
  const std::scoped_lock lock(saving_);
  if (auto saved = saved_mark(key)) return std::move(*saved);
  write_file(folder_ / marks_folder / key, stored_text(mark));
  return mark;
}

std::string OutputFolder::keep_file(const fs::path& file) const {
  const auto bytes = read_bytes(file);
  if (!bytes) {
    throw InputError(fmt::format("Cannot read {}: {}. Restore it, or check its permissions.",
                                 file.string(), std::strerror(errno)));
  }
  const fs::path place = fs::path(marks_folder) / "files" / fingerprint({*bytes});
  if (read_bytes(folder_ / place) != bytes)
    replace_file(folder_ / place, *bytes, Durability::cache);
  return place;
}

std::optional<std::string> OutputFolder::edited_text(const std::string& name) const {
  auto text = read_bytes(folder_ / name);
  const auto known = written_.find(name);
  if (text && known != written_.end() && known->second.contains(fingerprint({*text})))
    return std::nullopt;
  return text;
}

void OutputFolder::record_written() const {
  std::string text;
  for (const auto& [name, versions] : written_) {
    for (const std::string& version : versions) text += version + " " + name + "\n";
  }
  replace_file(folder_ / marks_folder / "written", text);
}

std::optional<fs::path> OutputFolder::write(const Sheet& sheet, const Outputs& outputs) {
  for (const auto& [name, text] : outputs) written_[name];
  for (const Row& row : earlier_.rows) written_[feedback_name(row)];
  std::optional<fs::path> copies;
  for (auto& [name, versions] : written_) {
    const auto edited = edited_text(name);
    const auto output = outputs.find(name);
    if (edited && (output == outputs.end() || output->second != *edited)) {
      if (!copies) copies = new_folder_for_edits(folder_);
      make_folders((*copies / name).parent_path());
      replace_file(*copies / name, *edited);
      versions.insert(fingerprint({*edited}));
    }
    if (output != outputs.end()) versions.insert(fingerprint({output->second}));
  }
  // After a kill, neither the old text of a file nor the new may pass for a person's edit.
  record_written();
  replace_file(folder_ / marks_folder / "problem",
               std::string(claim_prefix) + sheet.heading.name());
  replace_file(folder_ / results_file, results_of(sheet));
  make_folders(folder_ / "feedback");
  for (const auto& [name, versions] : std::exchange(written_, {})) {
    if (!outputs.contains(name)) unlink((folder_ / name).c_str());
  }
  for (const auto& [name, text] : outputs) {
    replace_file(folder_ / name, text, Durability::cache);
    written_[name] = {fingerprint({text})};
  }
  record_written();
  return copies;
}

std::string feedback_name(const Row& row) {
  return "feedback/" + row.who.feedback_file;
}

}  // namespace judge::classroom
