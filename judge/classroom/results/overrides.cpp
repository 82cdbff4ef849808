#include "classroom/results/overrides.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/names.hpp"
#include "kit/toml_fields.hpp"

namespace judge::classroom {
namespace {

constexpr const char* overrides_file = "overrides.toml";
constexpr double most_points = 1e6;
constexpr const char* overrides_opening = R"(format = 1

# This file is yours: it outlasts every regrade. Grade again to apply it.
#
# [[override]]
# student = "101"        # a name or an id from grades.csv
# problem = "n-queens"   # leave this out to mean the whole
# score = 8              # or: adjust = -1.5
# days_late = 0
# comment = "The student reads this."
)";

std::string name_or_id(const kit::Fields& fields, std::string_view key) {
  const toml::node* node = fields.node(key);
  if (node != nullptr && node->is_integer()) return std::to_string(node->value_or(std::int64_t{}));
  return std::string(trim(fields.text(key)));
}

Override read_override(const kit::Fields& fields, const Heading& heading, const fs::path& path) {
  Override entry{.student = name_or_id(fields, "student"),
                 .adjust = hundredths(fields.decimal("adjust", -most_points, most_points, 0))};
  entry.place = fmt::format("{}:{}", path.string(), fields.node("student")->source().begin.line);
  if (fields.has("problem")) {
    std::vector<std::string> slugs;
    slugs.reserve(heading.problems.size());
    for (const Column& column : heading.problems) slugs.push_back(column.slug);
    entry.problem = slugs[fields.choice("problem", slugs)];
  }
  if (fields.has("score")) entry.score = hundredths(fields.decimal("score", 0, most_points));
  if (fields.has("days_late")) entry.days_late = fields.number("days_late", 0, 1000);
  if (fields.has("comment") && fields.node("comment")->value<std::string>() != "")
    entry.comment = printable(trim(fields.text("comment")));
  if (fields.has("belongs_to")) entry.belongs_to = name_or_id(fields, "belongs_to");
  if (fields.flag("ignore")) entry.belongs_to = "";
  if (entry.belongs_to &&
      (entry.score || entry.adjust != 0 || entry.days_late || !entry.comment.empty())) {
    fields.fail("student",
                "has `belongs_to` or `ignore`, which need an [[override]] to themselves");
  }
  return entry;
}

std::size_t place_named_by(const Override& entry, const std::vector<Identity>& people) {
  const std::vector<std::size_t> places = places_of(entry.student, people);
  if (places.size() == 1) return places[0];
  std::vector<std::string> names;
  for (std::size_t place = 0; place < people.size(); ++place) {
    if (places.empty() || std::ranges::count(places, place) > 0)
      names.push_back(people[place].name);
  }
  if (places.empty()) names = nearest_names(entry.student, names);
  throw InputError(fmt::format("{}: \"{}\" fits {}. {}Give a name or an id from grades.csv.",
                               entry.place, shorten(entry.student, 80),
                               places.empty() ? "no student" : "several students",
                               names.empty() ? "" : "Did you mean " + join(names, " or ") + "? "));
}

}  // namespace

std::vector<Override> load_overrides(const fs::path& folder, const Heading& heading) {
  const fs::path path = folder / overrides_file;
  std::vector<Override> overrides;
  if (std::error_code absent; !fs::exists(path, absent)) return overrides;
  try {
    const toml::table table = kit::read_toml(path, 1);
    for (const kit::Fields& fields :
         kit::Fields(table, path, {"format", "override"})
             .tables("override", {"student", "problem", "score", "adjust", "days_late", "comment",
                                  "belongs_to", "ignore"})) {
      overrides.push_back(read_override(fields, heading, path));
    }
  } catch (const Fault& fault) {
    throw InputError(fault.what());  // This file is the instructor's, not the kit's.
  }
  return overrides;
}

void add_overrides(const fs::path& folder, const std::vector<Override>& overrides) {
  const fs::path path = fs::weakly_canonical(folder / overrides_file);
  const bool exists = fs::exists(path);
  if (exists && overrides.empty()) return;
  std::string text = exists ? read_text(path, kit::max_source_bytes) : overrides_opening;
  for (const Override& entry : overrides) {
    text += fmt::format("\n[[override]]  # From your edit of {}.\nstudent = {}\n", entry.place,
                        kit::toml_string(entry.student));
    if (!entry.problem.empty()) text += "problem = " + kit::toml_string(entry.problem) + "\n";
    if (entry.score) text += fmt::format("score = {}\n", *entry.score);
    if (!entry.comment.empty()) text += "comment = " + kit::toml_string(entry.comment) + "\n";
  }
  replace_file(path, text);
}

Attributions attributions_of(const std::vector<Override>& overrides,
                             const std::vector<HandIn>& hand_ins) {
  std::set<Sender> distinct;
  for (const HandIn& hand_in : hand_ins) distinct.insert(hand_in.sender);
  const std::vector<Sender> senders(distinct.begin(), distinct.end());
  std::vector<Identity> people;
  people.reserve(senders.size());
  for (const Sender& sender : senders) {
    people.push_back(
        {sender.name, sender.id, {folded(sender.name), folded(sender.name + sender.id)}});
  }
  Attributions attributions;
  for (const Override& entry : overrides) {
    if (!entry.belongs_to) continue;
    const Sender& named = senders[place_named_by(entry, people)];
    attributions[named] = *entry.belongs_to;
  }
  return attributions;
}

std::vector<std::vector<Override>> overrides_by_student(const std::vector<Override>& overrides,
                                                        const std::vector<Identity>& people) {
  std::vector<std::vector<Override>> by_student(people.size());
  for (const Override& entry : overrides) {
    if (!entry.belongs_to) by_student[place_named_by(entry, people)].push_back(entry);
  }
  return by_student;
}

}  // namespace judge::classroom
