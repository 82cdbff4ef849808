#include "classroom/results/publish.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include <ctime>

#include "base/text.hpp"
#include "classroom/results/gradebook.hpp"
#include "classroom/results/hand_edits.hpp"
#include "classroom/results/summary.hpp"
#include "classroom/results/total.hpp"

namespace judge::classroom {
namespace {

void add_gradebook(Graded& graded, Export age, Outputs& outputs) {
  const Heading& heading = graded.sheet.heading;
  Gradebook gradebook(parse_roster(heading.roster.text, "the saved gradebook"), heading);
  if (age == Export::saved) gradebook.keep_only_own_column();
  outputs["gradebook.csv"] = gradebook.filled(graded.sheet, graded.notices);
  outputs["feedback.zip"] = gradebook.feedback_zip(graded.sheet);
}

void log_changes(const Graded& graded) {
  if (graded.changes.empty()) return;
  const fs::path path = graded.folder / "changes.txt";
  std::string text = read_bytes(path).value_or("");
  text += fmt::format("{}{:%F %R}\n", text.empty() ? "" : "\n", fmt::localtime(std::time(nullptr)));
  for (const Change& change : graded.changes) text += "  " + change.line() + "\n";
  replace_file(path, text);
}

}  // namespace

void adopt_hand_edits(const OutputFolder& folder, std::vector<std::string>& notices) {
  const std::vector<Override> edits = hand_edits_in(folder);
  if (edits.empty()) return;
  add_overrides(folder.path(), edits);
  notices.push_back(fmt::format("Kept your {} by hand: see {}.", count_of(edits.size(), "edit"),
                                (folder.path() / "overrides.toml").string()));
}

void publish(Graded& graded, OutputFolder& folder, Export gradebook) {
  Sheet& sheet = graded.sheet;
  const Heading& heading = sheet.heading;
  const bool is_whole = heading.shard.count == 1;
  const auto overrides = overrides_by_student(
      is_whole ? load_overrides(folder.path(), heading) : std::vector<Override>(),
      sheet.identities());
  Outputs outputs;
  for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
    Row& row = sheet.rows[at];
    row.total = total_of(row.parts, heading, overrides[at]);
    outputs[feedback_name(row)] = row.total.feedback;
  }
  if (is_whole) {
    graded.changes = changes_between(folder.earlier(), sheet);
    graded.similar = find_similar_work(sheet);
  }
  outputs["grades.csv"] = csv_of(sheet);
  // Excel needs the byte order mark to read UTF-8, and scripts stumble over it.
  outputs["grades-excel.csv"] = "\xEF\xBB\xBF" + outputs["grades.csv"];
  outputs["summary.html"] = summary_of(graded);
  if (is_whole && heading.roster.is_gradebook) add_gradebook(graded, gradebook, outputs);
  if (const auto copies = folder.write(sheet, outputs)) {
    graded.notices.push_back(
        fmt::format("The files that were replaced, with any edits, are in {}.", copies->string()));
  }
  log_changes(graded);
  if (is_whole) add_overrides(folder.path(), {});
}

}  // namespace judge::classroom
