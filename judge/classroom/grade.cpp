#include "classroom/grade.hpp"

#include <fmt/core.h>

#include <atomic>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "classroom/confinement.hpp"
#include "classroom/marking/class_marker.hpp"
#include "classroom/names.hpp"
#include "classroom/results/gradebook.hpp"
#include "classroom/results/overrides.hpp"
#include "classroom/results/register.hpp"
#include "classroom/results/stored.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::classroom {
namespace {

/// One run of `grade`, in the order of its steps.
class Grading {
 public:
  Grading(const Assignment& assignment, const GradeRequest& request)
      : assignment_(assignment),
        request_(request),
        graded_{.sheet = {heading_of(assignment)}, .folder = request.out} {
    heading_.shard = request.shard.value_or(Shard());
    if (request.shard && !request.out.empty()) {
      graded_.folder /= fmt::format("shard-{}-of-{}", heading_.shard.index, heading_.shard.count);
    }
  }

  Graded run() {
    require_confinement();
    Scratch::remove_abandoned();
    const Scratch unpacked;
    tell("Reading " + request_.source.string());
    std::vector<SentFile> files =
        files_of_class(request_.source, unpacked.path(), request_.out, request_.name_encoding);
    if (files.empty() && !request_.roster && !request_.gradebook &&
        !fs::exists(request_.out / results_file)) {
      throw InputError(fmt::format("{} holds no submissions. Check that it is the right one.",
                                   request_.source.string()));
    }
    read_named_roster();
    OutputFolder folder(graded_.folder, heading_);
    resume(folder);
    take_in_download(std::move(files), folder);
    const std::vector<Student> students = identify_students(folder);
    ClassToolchain toolchain(assignment_.tasks.front().problem.kit_root,
                             {request_.source, request_.out, unpacked.path()}, request_.progress);
    ClassMarker marker(toolchain.get(), assignment_, folder);
    marker.describe(heading_);
    mark_students(students, marker);
    publish(graded_, folder, request_.gradebook ? Export::fresh : Export::saved);
    return std::move(graded_);
  }

 private:
  void tell(const std::string& activity) const {
    if (request_.progress) request_.progress(activity);
  }

  void read_named_roster() {
    const std::optional<fs::path> path = request_.gradebook ? request_.gradebook : request_.roster;
    if (!path) return;
    heading_.roster = {read_table_text(*path), request_.gradebook.has_value()};
    roster_ = parse_roster(heading_.roster.text, *path);
    if (request_.gradebook && request_.roster)
      graded_.notices.emplace_back("The gradebook is the roster, so --roster was not read.");
  }

  /// A shard starts from the whole folder, which may hold late work.
  void resume(const OutputFolder& folder) {
    const Sheet whole = request_.shard ? read_sheet(request_.out).value_or(Sheet()) : Sheet();
    const Sheet& earlier = request_.shard ? whole : folder.earlier();
    take_over(earlier, request_.out, folder, sheet_);
    // Release 0.1.0 kept the rows of an earlier roster, but not the roster.
    std::erase_if(sheet_.hand_ins, [&](const HandIn& hand_in) {
      const auto old = sheet_.inherited.find(key_of(hand_in));
      return !roster_.people.empty() && old != sheet_.inherited.end() &&
             old->second.part.file.empty() && hand_in.sender.id.empty();
    });
    if (heading_.roster.text.empty() && !earlier.heading.roster.text.empty()) {
      heading_.roster = earlier.heading.roster;
      roster_ = parse_roster(heading_.roster.text, "the saved roster");
    }
    heading_.roster.column =
        request_.column.empty() ? earlier.heading.roster.column : request_.column;
    if (heading_.roster.is_gradebook)
      heading_.roster.column = Gradebook(roster_, heading_).column_name();
  }

  void take_in_download(std::vector<SentFile> files, const OutputFolder& folder) {
    NamingRules rules{assignment_.slugs(), request_.plain_names};
    const auto know = [&](const std::string& name, const std::string& id) {
      for (std::string& order : name_orders(name)) rules.known.insert(std::move(order));
      if (!id.empty()) rules.known.insert(folded(id));
    };
    for (const Enrolled& person : roster_.people) {
      know(person.name, person.id);
      for (const std::string& alias : person.aliases) know(alias, "");
    }
    for (const HandIn& hand_in : sheet_.hand_ins) {
      if (!hand_in.sender.id.empty()) know(hand_in.sender.name, hand_in.sender.id);
    }
    const std::size_t on_time =
        take_in(sort_into_hand_ins(std::move(files), rules), request_, folder, sheet_);
    if (request_.days_late > 0 && on_time > 0) {
      graded_.notices.push_back(
          fmt::format("--late does not touch the {} graded before as on time. `days_late` in "
                      "overrides.toml does.",
                      count_of(on_time, "hand-in")));
    }
  }

  /// Every mistake in the instructor's files shows here, before the long wait.
  std::vector<Student> identify_students(const OutputFolder& folder) {
    std::vector<Override> overrides = load_overrides(request_.out, heading_);
    std::vector<Student> students =
        find_students(sheet_.hand_ins, roster_, attributions_of(overrides, sheet_.hand_ins));
    std::vector<Identity> people;
    for (const Student& student : students) {
      people.push_back(student.who);
      std::string& version = heading_.class_version;
      version = fingerprint({version, student.who.name, student.who.id});
      for (const std::size_t place : student.hand_ins)
        version = fingerprint({version, key_of(sheet_.hand_ins[place])});
    }
    overrides_by_student(overrides, people);
    refuse_foreign_gradebook(students);
    if (request_.roster || request_.gradebook) note_lateness(roster_, students, sheet_.hand_ins);
    warn_of_unknown_lateness();
    if (!request_.shard) adopt_hand_edits(folder, graded_.notices);
    return students;
  }

  void refuse_foreign_gradebook(const std::vector<Student>& students) const {
    const auto has_ids = [](const HandIn& hand_in) {
      return hand_in.sender.system != System::none;
    };
    const auto is_matched = [](const Student& student) {
      return student.who.roster_row && !student.hand_ins.empty();
    };
    if (!request_.gradebook || std::ranges::none_of(sheet_.hand_ins, has_ids) ||
        std::ranges::any_of(students, is_matched))
      return;
    throw InputError(
        fmt::format("Nobody who sent work, such as {}, is in {}. Export it from the same course "
                    "and assignment, "
                    "once names are no longer hidden.",
                    sheet_.hand_ins.front().sender.name, request_.gradebook->string()));
  }

  void warn_of_unknown_lateness() {
    const auto is_from_moodle = [](const HandIn& hand_in) {
      return hand_in.sender.system == System::moodle;
    };
    const bool is_stated = !roster_.people.empty() && roster_.people[0].days_late;
    if (heading_.late.percent_off(1) > 0 && !is_stated && request_.days_late == 0 &&
        std::ranges::any_of(sheet_.hand_ins, is_from_moodle)) {
      graded_.notices.emplace_back(
          "Moodle's download does not say who was late. Give its worksheet, in English, with "
          "--gradebook, or grade late work with --late.");
    }
  }

  void mark_students(const std::vector<Student>& students, ClassMarker& marker) {
    const Shard shard = heading_.shard;
    std::vector<Row>& rows = sheet_.rows;
    rows.resize((students.size() + shard.count - shard.index) / shard.count);
    std::atomic<std::size_t> finished = 0;
    parallel_for(rows.size(), request_.jobs, [&](std::size_t index) {
      if (sandbox::interrupt_signal() != 0) throw Cancelled();
      tell(fmt::format("Graded {} of {}", finished.load(), rows.size()));
      const std::size_t position = (index * shard.count) + shard.index - 1;
      const Student& student = students[position];
      rows[index] = {
          .position = position, .who = student.who, .parts = marker.parts_of(student, sheet_)};
      for (const std::size_t place : student.hand_ins)
        rows[index].hand_ins.push_back(key_of(sheet_.hand_ins[place]));
      ++finished;
    });
    graded_.reused = marker.reused();
    const std::size_t inherited = std::ranges::count_if(rows, [](const Row& row) {
      return std::ranges::any_of(
          row.parts, [](const Part& part) { return !part.file.empty() && part.solution.empty(); });
    });
    if (inherited > 0) {
      graded_.notices.push_back(
          fmt::format("Kept the marks that release 0.1.0 gave {}. To score all alike, grade their "
                      "download again.",
                      count_of(inherited, "student")));
    }
  }

  const Assignment& assignment_;
  const GradeRequest& request_;
  Graded graded_;
  Sheet& sheet_ = graded_.sheet;
  Heading& heading_ = sheet_.heading;
  Roster roster_;
};

}  // namespace

Graded grade(const Assignment& assignment, const GradeRequest& request) {
  return Grading(assignment, request).run();
}

}  // namespace judge::classroom
