#include "classroom/students.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "base/text.hpp"

namespace judge::classroom {
namespace {

/// What a file's name says.
struct Label {
  std::string student;
  std::string id;
  std::string file;
  bool late = false;
  std::int64_t upload_number = 0;
};

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view first_part(std::string_view name) {
  return name.substr(0, name.find('/'));
}

/// <Full Name>_<id>_assignsubmission_<plugin>[_]/<file>, or with `_` for the `/`.
std::optional<Label> moodle_label(std::string_view name) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t found = first_part(name).find(marker);
  if (found == std::string_view::npos) return std::nullopt;
  Label label{.student = std::string(name.substr(0, found))};
  const std::size_t cut = label.student.rfind('_');
  if (cut != std::string::npos && is_number(label.student.substr(cut + 1))) {
    label.id = label.student.substr(cut + 1);
    label.student.resize(cut);
  }
  name.remove_prefix(found + marker.size());
  name.remove_prefix(std::min(name.find_first_of("_/"), name.size()));
  label.file = name.substr(std::min<std::size_t>(name.starts_with("_/") ? 2 : 1, name.size()));
  return label;
}

/// <name>[_LATE]_<id>_<attachment>_<file> or [LATE_]anon_<id>_<attachment>_<file>. Typed text and
/// links end in _text.html and _link.html, without an attachment.
std::optional<Label> canvas_label(std::string_view name) {
  const std::vector<std::string_view> words = split(first_part(name), '_');
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    const std::string_view next = words[at + 1];
    const bool uploaded = is_number(next) && at + 2 < words.size();
    const bool anonymous = words[at - 1] == "anon" && at == (words[0] == "LATE" ? 2 : 1);
    if (!(uploaded || next == "text.html" || next == "link.html")) continue;
    if (!anonymous && !is_number(words[at])) continue;
    Label label{
        .id = std::string(words[at]),
        .file = std::string(name.substr(words[at + (uploaded ? 2 : 1)].data() - name.data())),
        .upload_number = leading_integer(next).value_or(0)};
    std::vector<std::string> names(words.begin(), words.begin() + static_cast<long>(at));
    label.late = std::erase(names, "LATE") > 0;
    label.student = anonymous ? "anon_" + label.id : join(names, "_");
    return label;
  }
  return std::nullopt;
}

/// <student>/<file> or <student>.<extension>.
Label plain_label(std::string_view name) {
  const std::string_view top = first_part(name);
  if (top != name)
    return {.student = std::string(top), .file = std::string(name.substr(top.size() + 1))};
  fs::path stem = fs::path(name).stem();
  if (name.ends_with(".cpp.txt")) stem = stem.stem();  // As Notepad saves it.
  return {.student = stem, .file = std::string(name)};
}

Label label_of(std::string_view name, const ClassRules& rules) {
  if (!rules.plain_names) {
    if (auto label = moodle_label(name)) return *label;
    if (auto label = canvas_label(name)) return *label;
  }
  return plain_label(name);
}

/// Zipping a class puts folders around everything. Returns them, or nothing for a class of one,
/// which looks much alike.
std::string wrapper_of(const std::vector<SentFile>& files, const ClassRules& rules) {
  std::string wrapper;
  for (;;) {
    std::set<std::string_view> inside;
    for (const SentFile& file : files) {
      if (file.name.size() <= wrapper.size()) continue;
      const std::string_view rest = std::string_view(file.name).substr(wrapper.size());
      if (moodle_label(rest) || canvas_label(rest)) return wrapper;
      inside.insert(rest.substr(0, first_part(rest).size() + 1));
    }
    if (inside.size() == 1 && inside.begin()->ends_with('/')) {
      wrapper += *inside.begin();
      continue;
    }
    const bool is_one_students = std::ranges::any_of(inside, [&](std::string_view name) {
      const std::string stem = folded(fs::path(name).stem().native());
      return stem == folded(rules.slug) || stem == "solution" || stem == "main";
    });
    return inside.size() > 1 && !is_one_students ? wrapper : "";
  }
}

void add_absent(std::vector<Student>& students, std::string_view roster) {
  std::set<std::string> present;
  for (const Student& student : students)
    present.insert({folded(student.name), folded(student.id)});
  for (std::string_view line : split(roster, '\n')) {
    // A spreadsheet saves a name with a comma in quotes.
    line = trim(line);
    if (line.starts_with('"')) line = trim(between(line, "\"", "\""));
    if (!folded(line).empty() && present.insert(folded(line)).second) {
      students.push_back({one_line(line)});
    }
  }
}

void tell_namesakes_apart(std::vector<Student>& students) {
  std::map<std::string, int> bearers;
  for (const Student& student : students) ++bearers[student.name];
  for (Student& student : students) {
    if (bearers[student.name] > 1 && !student.id.empty()) student.name += " (" + student.id + ")";
  }
}

void name_feedback_files(std::vector<Student>& students) {
  std::set<std::string> taken;
  for (Student& student : students) {
    std::string stem = shorten(student.name, 120);
    std::ranges::replace_if(
        stem, [](char letter) { return contains(R"(/\:*?"<>|)", {&letter, 1}); }, '_');
    if (stem.empty() || contains(".-=+@ ", stem.substr(0, 1))) stem.insert(0, "_");
    for (int copy = 1;; ++copy) {
      student.feedback_file = copy == 1 ? stem + ".txt" : fmt::format("{}-{}.txt", stem, copy);
      if (taken.insert(folded(student.feedback_file)).second) break;
    }
  }
}

}  // namespace

std::vector<Student> find_students(std::vector<SentFile> files, const ClassRules& rules) {
  std::ranges::stable_sort(files, {}, &SentFile::name);
  const std::size_t wrapper = wrapper_of(files, rules).size();
  for (SentFile& file : files) file.name.erase(0, wrapper);
  std::erase_if(files, [](const SentFile& file) { return file.name.empty(); });
  std::vector<Student> students;
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (SentFile& file : files) {
    Label label = label_of(file.name, rules);
    const auto [place, is_new] = places.try_emplace({label.student, label.id}, students.size());
    if (is_new) {
      students.push_back(
          {one_line(label.student.empty() ? label.id : label.student), one_line(label.id)});
    }
    Student& student = students[place->second];
    student.late = student.late || label.late;
    if (label.file.empty() || label.file.ends_with('/')) continue;
    file.name = std::move(label.file);
    file.upload_number = label.upload_number;
    student.files.push_back(std::move(file));
  }
  add_absent(students, rules.roster);
  tell_namesakes_apart(students);
  std::ranges::stable_sort(students, {}, &Student::name);
  name_feedback_files(students);
  return students;
}

}  // namespace judge::classroom
