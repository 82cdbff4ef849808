#include "classroom/results/stored.hpp"

#include <fmt/core.h>

#include <span>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& to, const std::optional<Value>& from) {
    to = from ? json(*from) : json();
  }
  static void from_json(const json& from, std::optional<Value>& to) {
    to = from.is_null() ? std::nullopt : std::optional(from.get<Value>());
  }
};

namespace judge::classroom {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shard, index, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaseLabel, name, group, input)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Column, slug, title, points, version, scheme, cases,
                                   template_shape)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LatePolicy, percent, percent_per_day)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SavedRoster, text, is_gradebook, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Heading, title, is_assignment, problems, late, compiler, judge,
                                   class_version, shard, roster)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sender, system, name, id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SentFile, name, location, defect, modified, upload_number)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HandIn, sender, files, days_late, days_declared_late, download,
                                   contents, found_in)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Mark, verdict, cases, time_ms, kind, detail, advice,
                                                behaviour, breaks_rule, shape)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Part, file, note, solution, text, untouched, days_late, mark,
                                   score, feedback)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Inherited, slug, points, part)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Identity, name, id, aliases, roster_row, feedback_file)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Total, score, by_problem, days_late, overrides, feedback)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Row, position, who, hand_ins, parts, total)

namespace {

using Stored = nlohmann::json;

constexpr int results_format = 2;
constexpr const char* last_line = "{\"end\":true}";

std::string line_of(const Stored& record) {
  return record.dump(-1, ' ', false, Stored::error_handler_t::replace) + "\n";
}

Sheet current_sheet(const Stored& first, std::span<const std::string_view> lines) {
  Sheet sheet{.heading = first.at("heading")};
  for (const std::string_view line : lines) {
    const Stored record = Stored::parse(line);
    if (record.contains("hand_in")) {
      sheet.hand_ins.push_back(record["hand_in"]);
      if (record.contains("inherited"))
        sheet.inherited[key_of(sheet.hand_ins.back())] = record["inherited"];
    } else {
      sheet.rows.push_back(record.at("row"));
    }
  }
  return sheet;
}

/// Format 1 had one problem, gave each case the same worth, and kept no files.
Row first_format_row(const Stored& record, const Stored& scheme, const Column& column,
                     const fs::path& folder) {
  Row row{.position = record.at("position"),
          .who = {.name = record.at("student"),
                  .id = record.at("id"),
                  .feedback_file = record.at("feedback_file")}};
  row.who.aliases = {folded(row.who.name)};
  Part part{.file = record.at("file"),
            .note = record.at("note"),
            .days_late = record.at("late").get<bool>() ? 1 : 0,
            .mark = record.at("mark"),
            .feedback = read_bytes(folder / "feedback" / row.who.feedback_file).value_or("")};
  part.mark.behaviour = part.mark.verdict + part.mark.kind + part.mark.cases;
  const std::size_t total = std::max<std::size_t>(column.cases.size(), 1);
  if (part.mark.passed() == total || !scheme.at("all_or_nothing").get<bool>()) {
    const std::size_t in_hundredths =
        100 * scheme.at("points").get<std::size_t>() * part.mark.passed() / total;
    part.score = static_cast<double>(in_hundredths) / 100;
  }
  row.total = {.by_problem = {part.score}, .days_late = part.days_late};
  if (part.mark.verdict != judge_failed) row.total.score = part.score;
  row.parts = {std::move(part)};
  return row;
}

/// How format 1 ended the feedback on each mark. What follows that, a person added.
std::map<Stored, std::string> first_format_advice(const fs::path& folder) {
  std::map<Stored, std::string> advice;
  for (const fs::path& path : list_folder(folder / ".marks")) {
    const Stored saved = Stored::parse(read_bytes(path).value_or(""), nullptr, false);
    if (saved.contains("mark")) advice[saved["mark"]] = saved.at("advice");
  }
  return advice;
}

Sheet first_format_sheet(const Stored& first, std::span<const std::string_view> lines,
                         const fs::path& folder) {
  const Stored& scheme = first.at("scheme");
  const Column column{first.at("problem"),         first.at("title"), scheme.at("points"),
                      first.at("problem_version"), scheme.dump(),     first.at("cases")};
  Sheet sheet{.heading = {.title = column.title,
                          .problems = {column},
                          .compiler = first.at("compiler"),
                          .class_version = first.at("class_version"),
                          .shard = first.at("shard")}};
  std::map<Stored, std::string> advice = first_format_advice(folder);
  for (const std::string_view line : lines) {
    const Stored record = Stored::parse(line);
    Row& row = sheet.rows.emplace_back(first_format_row(record, scheme, column, folder));
    std::string& feedback = row.parts[0].feedback;
    const std::string ending =
        row.parts[0].file.empty() ? "with the class Solution.\n" : advice[record["mark"]];
    if (!ending.empty() && contains(feedback, ending))
      feedback.resize(feedback.find(ending) + ending.size());
    row.total.feedback = feedback;
    const std::string& id = row.who.id;
    const HandIn hand_in{
        .sender = {.name = replace_all(row.who.name, " (" + id + ")", ""), .id = id},
        .days_late = row.total.days_late};
    row.hand_ins = {key_of(hand_in)};
    sheet.hand_ins.push_back(hand_in);
    sheet.inherited[key_of(hand_in)] = {column.slug, column.points, row.parts[0]};
  }
  return sheet;
}

bool is_sound(const Sheet& sheet) {
  const std::size_t problems = sheet.heading.problems.size();
  const Shard& shard = sheet.heading.shard;
  return problems > 0 && shard.index >= 1 && shard.index <= shard.count &&
         std::ranges::all_of(sheet.rows, [&](const Row& row) {
           return row.parts.size() == problems && row.total.by_problem.size() == problems &&
                  !contains(row.who.feedback_file, "/");
         });
}

}  // namespace

std::string results_of(const Sheet& sheet) {
  std::string text = line_of({{"format", results_format}, {"heading", sheet.heading}});
  for (const HandIn& hand_in : sheet.hand_ins) {
    Stored record{{"hand_in", hand_in}};
    const auto inherited = sheet.inherited.find(key_of(hand_in));
    if (inherited != sheet.inherited.end()) record["inherited"] = inherited->second;
    text += line_of(record);
  }
  for (const Row& row : sheet.rows) text += line_of({{"row", row}});
  return text.append(last_line) + "\n";
}

std::optional<Sheet> read_sheet(const fs::path& folder) {
  const fs::path path = folder / results_file;
  if (std::error_code absent; !fs::exists(path, absent)) return std::nullopt;
  const std::string text = decode_text(read_bytes(path).value_or("")).value_or("");
  const std::vector<std::string_view> lines = split(text, '\n');
  try {
    const Stored first = Stored::parse(lines.empty() ? "" : lines.front());
    const int format = first.value("format", 1);
    if (format > results_format) {
      throw InputError(path.string() +
                       " is in a newer format than this judge reads. Update the judge.");
    }
    if (lines.size() > 1 && lines.back() == last_line) {
      const auto records = std::span(lines).subspan(1, lines.size() - 2);
      Sheet sheet =
          format == 1 ? first_format_sheet(first, records, folder) : current_sheet(first, records);
      if (is_sound(sheet)) return sheet;
    }
  } catch (const Stored::exception&) {  // NOLINT(bugprone-empty-catch): it is reported below.
  }
  throw InputError(path.string() +
                   " is damaged, and it holds the earlier marks. Restore it, or grade all the work "
                   "into a new folder.");
}

std::string stored_text(const Mark& mark) {
  return line_of(mark);
}

std::optional<Mark> stored_mark(std::string_view text) {
  try {
    return Stored::parse(text).get<Mark>();
  } catch (const Stored::exception&) {
    return std::nullopt;
  }
}

}  // namespace judge::classroom
