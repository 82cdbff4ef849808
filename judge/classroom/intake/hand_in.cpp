#include "classroom/intake/hand_in.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/intake/choice.hpp"
#include "classroom/intake/zip.hpp"
#include "classroom/names.hpp"

namespace judge::classroom {
namespace {

/// What a file's name says.
struct Label {
  System system = System::none;
  std::string student;
  std::string id;
  std::string file;
  bool late = false;
  std::int64_t upload_number = 0;
};

std::string_view first_part(std::string_view name) {
  return name.substr(0, name.find('/'));
}

/// <Full Name>_<id>_assignsubmission_<plugin>[_]/<file>, or with `_` for the `/`.
std::optional<Label> moodle_label(std::string_view name) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t found = first_part(name).find(marker);
  if (found == std::string_view::npos) return std::nullopt;
  Label label{.system = System::moodle, .student = std::string(name.substr(0, found))};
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
/// links end in _text.html and _link.html, without an attachment. With three numbers in a row there
/// are two readings: the name may end in one, as team_1 does, or the file may start with one.
std::vector<Label> canvas_readings(std::string_view name) {
  const std::vector<std::string_view> words = split(first_part(name), '_');
  std::vector<Label> readings;
  for (std::size_t at = 1; at + 1 < words.size() && readings.size() < 2; ++at) {
    const std::string_view next = words[at + 1];
    const bool uploaded = is_number(next) && at + 2 < words.size();
    const bool anonymous = words[at - 1] == "anon" && at == (words[0] == "LATE" ? 2 : 1);
    const bool fits = (uploaded || next == "text.html" || next == "link.html") &&
                      (anonymous || is_number(words[at]));
    if (!fits && !readings.empty()) break;
    if (!fits) continue;
    Label& label = readings.emplace_back(
        Label{.system = System::canvas,
              .id = std::string(words[at]),
              .file = std::string(name.substr(words[at + (uploaded ? 2 : 1)].data() - name.data())),
              .upload_number = leading_integer(next).value_or(0)});
    std::vector<std::string> names(words.begin(), words.begin() + static_cast<long>(at));
    label.late = std::erase(names, "LATE") > 0;
    label.student = anonymous ? "anon_" + label.id : join(names, "_");
    if (anonymous || label.late) break;
  }
  return readings;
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

class LabelReader {
 public:
  LabelReader(const std::vector<SentFile>& files, const NamingRules& rules) : rules_(rules) {
    for (const SentFile& file : files) {
      const std::vector<Label> readings = canvas_readings(file.name);
      if (readings.size() == 1 && readings[0].upload_number > 0)
        uploads_.push_back(readings[0].upload_number);
    }
    std::ranges::sort(uploads_);
  }

  Label read(std::string_view name) const {
    if (rules_.plain_names) return plain_label(name);
    if (auto label = moodle_label(name)) return *label;
    const std::vector<Label> readings = canvas_readings(name);
    if (readings.empty()) return plain_label(name);
    return readings[readings.size() > 1 && name_ends_in_number(readings[0], readings[1]) ? 1 : 0];
  }

 private:
  bool name_ends_in_number(const Label& if_not, const Label& if_so) const {
    const bool first_is_known = rules_.known.contains(if_not.id);
    if (first_is_known != rules_.known.contains(if_so.id)) return !first_is_known;
    if (if_so.upload_number == 0) return true;
    if (if_not.id.size() > 3) return false;
    if (uploads_.empty()) return if_not.id.size() < 3 && if_so.upload_number > if_not.upload_number;
    // Files that were uploaded in the same weeks have attachment ids of the same size.
    const auto distance = [&](const Label& label) {
      return std::abs(std::log1p(label.upload_number) - std::log1p(uploads_[uploads_.size() / 2]));
    };
    return distance(if_so) < distance(if_not);
  }

  const NamingRules& rules_;
  std::vector<std::int64_t> uploads_;
};

/// Whether these entries of a folder are one student's files rather than a class.
bool is_one_students(const std::set<std::string_view>& entries, const NamingRules& rules) {
  int for_a_student = 0;
  int for_a_class = 0;
  for (const std::string_view entry : entries) {
    const bool is_folder = entry.ends_with('/');
    const std::string stem = folded(is_folder ? entry : fs::path(entry).stem().native());
    const auto is_slug = [&](const std::string& slug) { return title_in(slug) == title_in(stem); };
    if (rules.known.contains(stem)) return false;
    if (std::ranges::any_of(rules.slugs, is_slug)) {
      for_a_student += 2;
    } else if (stem == "solution" || stem == "main" || stem == "src") {
      ++for_a_student;
    } else if (is_folder ||
               (kind_of(entry) == FileKind::source && !is_header(entry) && !is_draft(entry))) {
      ++for_a_class;
    }
  }
  return entries.size() < 2 || (for_a_student > 0 && for_a_student >= for_a_class);
}

/// Zipping a class puts folders around everything. Returns them, or nothing for a class of one,
/// which looks much alike.
std::string wrapper_of(const std::vector<SentFile>& files, const NamingRules& rules) {
  std::string wrapper;
  for (;;) {
    std::set<std::string_view> inside;
    for (const SentFile& file : files) {
      if (file.name.size() <= wrapper.size()) continue;
      const std::string_view rest = std::string_view(file.name).substr(wrapper.size());
      if (moodle_label(rest) || !canvas_readings(rest).empty()) return wrapper;
      inside.insert(rest.substr(0, first_part(rest).size() + 1));
    }
    if (inside.size() != 1 || !inside.begin()->ends_with('/')) {
      return is_one_students(inside, rules) ? "" : wrapper;
    }
    if (rules.known.contains(folded(*inside.begin()))) return wrapper;
    wrapper += *inside.begin();
  }
}

}  // namespace

std::int64_t HandIn::upload_number() const {
  std::int64_t highest = 0;
  for (const SentFile& file : files) highest = std::max(highest, file.upload_number);
  return highest;
}

std::vector<HandIn> sort_into_hand_ins(std::vector<SentFile> files, const NamingRules& rules) {
  std::ranges::stable_sort(files, {}, &SentFile::name);
  const std::size_t wrapper = wrapper_of(files, rules).size();
  for (SentFile& file : files) file.name.erase(0, wrapper);
  std::erase_if(files, [](const SentFile& file) { return file.name.empty(); });
  const LabelReader reader(files, rules);
  std::map<Sender, HandIn> by_sender;
  for (SentFile& file : files) {
    Label label = reader.read(file.name);
    const Sender sender{label.system, one_line(label.student.empty() ? label.id : label.student),
                        one_line(label.id)};
    HandIn& hand_in = by_sender[sender];
    hand_in.sender = sender;
    if (label.late) hand_in.days_late = 1;  // Canvas does not say how late.
    if (label.file.empty() || label.file.ends_with('/')) continue;
    file.name = std::move(label.file);
    file.upload_number = label.upload_number;
    hand_in.files.push_back(std::move(file));
  }
  std::vector<HandIn> hand_ins;
  hand_ins.reserve(by_sender.size());
  for (auto& [sender, hand_in] : by_sender) hand_ins.push_back(std::move(hand_in));
  return hand_ins;
}

std::vector<SentFile> files_of_class(const fs::path& source, const fs::path& scratch,
                                     const fs::path& left_out, const std::string& name_encoding) {
  const std::string name = source;
  std::error_code error;
  if (!fs::exists(source, error)) {
    throw InputError(fmt::format("There is no folder or zip {}. Check its name.", name));
  }
  if (fs::equivalent(source, left_out, error)) {
    throw InputError("The results would mix with the submissions. Name another folder with --out.");
  }
  if (fs::is_directory(source)) return list_sent_files(source, left_out);
  if (kind_of(name) == FileKind::source) {
    throw InputError(fmt::format(
        "{} is one solution. Name the class's folder or zip, or use `judge submit`.", name));
  }
  try {
    return unpack_zip(source, scratch, class_zip_limits, name_encoding);
  } catch (const InputError& phrase) {
    throw InputError(fmt::format("{} {}. Check the file, or unpack it and name the folder.", name,
                                 phrase.what()));
  }
}

}  // namespace judge::classroom
