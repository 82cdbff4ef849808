#include "classroom/output_folder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <set>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace judge::classroom {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scheme, points, all_or_nothing, challenge)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaseLabel, name, group, input)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Heading, problem, title, compiler, problem_version,
                                   class_version, scheme, shard, cases)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mark, verdict, cases, time_ms, kind, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Marked, mark, advice)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Row, position, student, id, late, file, note, feedback_file,
                                   mark)

namespace {

constexpr const char* marks_folder = ".marks";
constexpr const char* results_file = "results.jsonl";
constexpr const char* last_line = "{\"end\":true}";

template <class Record>
std::string line_of(const Record& record) {
  return nlohmann::json(record).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) +
         "\n";
}

template <class Record>
std::optional<Record> record_of(std::string_view line) {
  try {
    return nlohmann::json::parse(line).get<Record>();
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::string results_of(const Sheet& sheet) {
  std::string text = line_of(sheet.heading);
  for (const Row& row : sheet.rows) text += line_of(row);
  return text.append(last_line) + "\n";
}

/// The heading, then one row at a time. False unless the whole file was read.
bool read_results(const fs::path& folder, Heading& heading, const std::function<void(Row)>& take) {
  const std::string text = read_bytes(folder / results_file).value_or("");
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.empty() || lines.back() != last_line) return false;
  auto first = record_of<Heading>(lines.front());
  if (!first || first->cases.empty()) return false;
  heading = std::move(*first);
  for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
    auto row = record_of<Row>(lines[index]);
    if (!row || contains(row->feedback_file, "/")) return false;
    take(std::move(*row));
  }
  return true;
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, const std::string& problem)
    : folder_(std::move(folder)) {
  if (folder_.empty()) throw InputError("--out is empty. Name a folder for the results.");
  const fs::path claim = folder_ / marks_folder / "problem";
  const std::optional<std::string> owner = read_bytes(claim);
  if (owner && owner != problem) {
    throw InputError(fmt::format("{} holds the grades of {}. Name another folder with --out.",
                                 folder_.string(), *owner));
  }
  std::error_code error;
  for (const char* name :
       {"grades.csv", "grades-excel.csv", "summary.html", "feedback", results_file}) {
    if (owner || !fs::exists(folder_ / name, error)) continue;
    throw InputError(fmt::format("Grading would replace {}. Name another folder with --out.",
                                 (folder_ / name).string()));
  }
  fs::create_directories(claim.parent_path(), error);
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
  if (!owner) replace_file(claim, problem);
  make_folders(folder_ / "feedback");
}

std::optional<Marked> OutputFolder::saved_mark(const std::string& key) const {
  const auto text = read_bytes(folder_ / marks_folder / key);
  return text ? record_of<Marked>(*text) : std::nullopt;
}

Marked OutputFolder::save_mark(const std::string& key, Marked marked) {
  const std::scoped_lock lock(saving_);
  if (auto earlier = saved_mark(key)) return std::move(*earlier);
  write_file(folder_ / marks_folder / key, line_of(marked));
  return marked;
}

void OutputFolder::write_feedback(const std::string& name, std::string_view text) const {
  write_file(feedback_path(folder_, name), text);
}

void OutputFolder::write_sheet(const Sheet& sheet) const {
  std::set<std::string_view> current;
  for (const Row& row : sheet.rows) current.insert(row.feedback_file);
  Heading earlier;
  read_results(folder_, earlier, [&](const Row& row) {
    if (!current.contains(row.feedback_file))
      unlink(feedback_path(folder_, row.feedback_file).c_str());
  });
  replace_file(folder_ / "summary.html", summary_of(sheet));
  // Excel needs the byte order mark to read UTF-8, and scripts stumble over it.
  replace_file(folder_ / "grades-excel.csv", "\xEF\xBB\xBF" + csv_of(sheet));
  replace_file(folder_ / "grades.csv", csv_of(sheet));
  replace_file(folder_ / results_file, results_of(sheet));
}

std::optional<Sheet> read_sheet(const fs::path& folder) {
  Sheet sheet;
  const auto take = [&](Row row) { sheet.rows.push_back(std::move(row)); };
  if (!read_results(folder, sheet.heading, take)) return std::nullopt;
  return sheet;
}

fs::path feedback_path(const fs::path& folder, const std::string& name) {
  return folder / "feedback" / name;
}

}  // namespace judge::classroom
