#include "classroom/grade.hpp"

#include <fmt/core.h>

#include <atomic>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "classroom/output_folder.hpp"
#include "classroom/students.hpp"
#include "classroom/zip.hpp"
#include "kit/notation.hpp"
#include "sandbox/interrupt.hpp"

namespace judge::classroom {
namespace {

constexpr std::size_t max_roster_bytes = std::size_t{4} << 20;

std::vector<SentFile> files_of_class(const GradeRequest& request, const fs::path& scratch) {
  const std::string source = request.source;
  std::error_code error;
  if (!fs::exists(request.source, error)) {
    throw InputError(fmt::format("There is no folder or zip {}. Check its name.", source));
  }
  if (fs::equivalent(request.source, request.out, error)) {
    throw InputError("The results would mix with the submissions. Name another folder with --out.");
  }
  if (fs::is_directory(request.source)) return list_sent_files(request.source, request.out);
  if (kind_of(source) == FileKind::source) {
    throw InputError(fmt::format(
        "{} is one solution. Name the class's folder or zip, or use `judge submit`.", source));
  }
  try {
    return unpack_zip(request.source, scratch, class_zip_limits, request.name_encoding);
  } catch (const InputError& phrase) {
    throw InputError(fmt::format("{} {}. Check the file, or unpack it and name the folder.", source,
                                 phrase.what()));
  }
}

std::vector<Student> students_of(const kit::Problem& problem, const GradeRequest& request,
                                 const fs::path& scratch) {
  ClassRules rules{problem.slug, request.plain_names};
  if (request.roster) rules.roster = read_text(*request.roster, max_roster_bytes);
  std::vector<Student> students = find_students(files_of_class(request, scratch), rules);
  if (students.empty()) {
    throw InputError(fmt::format("{} holds no submissions. Check that it is the right one.",
                                 request.source.string()));
  }
  return students;
}

Heading heading_of(const Marker& marker, const std::vector<Student>& students) {
  const kit::Problem& problem = marker.problem();
  Heading heading{
      .problem = problem.slug, .title = problem.title, .problem_version = marker.version()};
  for (const Student& student : students) {
    std::string& version = heading.class_version;
    version = fingerprint({version, student.name, student.id});
    for (const SentFile& file : student.files) version = fingerprint({version, file.name});
  }
  for (const kit::Case& entry : marker.cases()) {
    heading.cases.push_back({entry.name, std::string(name_of(entry.group)),
                             shorten(kit::describe_input(entry.input, problem.signature), 160)});
  }
  return heading;
}

class ClassMarker {
 public:
  ClassMarker(Marker& marker, const toolchain::Toolchain& toolchain, OutputFolder& output)
      : marker_(marker),
        output_(output),
        conditions_(marker.version() + toolchain.identity(toolchain::Flavour::checked)) {}

  std::size_t reused() const { return reused_; }

  Row grade(const Student& student, std::size_t position) {
    Choice choice;
    Marked marked;
    try {
      choice = choose_file(student.files, marker_.problem());
      if (choice.text) marked = mark_once(*choice.text);
    } catch (const Fault& fault) {
      marked.mark = {.verdict = judge_failed, .detail = shorten(printable(fault.what()), 400)};
    }
    output_.write_feedback(student.feedback_file, marker_.feedback(choice, marked));
    return {position,
            student.name,
            student.id,
            student.late,
            choice.file,
            choice.note,
            student.feedback_file,
            std::move(marked.mark)};
  }

 private:
  Marked mark_once(const std::string& source) {
    const std::string key = fingerprint({conditions_, source});
    auto saved = output_.saved_mark(key);
    if (!saved) return output_.save_mark(key, marker_.mark(source));
    ++reused_;
    return std::move(*saved);
  }

  Marker& marker_;
  OutputFolder& output_;
  std::string conditions_;
  std::atomic<std::size_t> reused_ = 0;
};

}  // namespace

Graded grade(const kit::Problem& problem, const GradeRequest& request) {
  if (!sandbox::confines_files()) {
    throw Fault(
        "This kernel lacks Landlock, so a submission could read the answers and other students' "
        "files.\nGrade on Linux 5.13 or later with Landlock enabled; on WSL, run `wsl --update`.");
  }
  const auto tell = [&](const std::string& activity) {
    if (request.progress) request.progress(activity);
  };
  Scratch::remove_abandoned();
  const Scratch unpacked;
  tell("Reading " + request.source.string());
  std::vector<Student> students = students_of(problem, request, unpacked.path());
  const Shard shard = request.shard.value_or(Shard());
  Graded graded{.folder = request.out};
  if (request.shard && !request.out.empty())
    graded.folder /= fmt::format("shard-{}-of-{}", shard.index, shard.count);
  OutputFolder output(graded.folder, problem.slug);

  toolchain::Toolchain toolchain(
      {.secrets = {problem.kit_root, request.source, request.out, unpacked.path()},
       .progress = request.progress});
  Marker marker(toolchain, problem, request.scheme);
  // A broken compiler is the machine's fault, not a fault on each file.
  for (const auto flavour : {toolchain::Flavour::checked, toolchain::Flavour::optimised}) {
    toolchain.runtime(flavour);
  }
  Sheet& sheet = graded.sheet;
  sheet.heading = heading_of(marker, students);
  sheet.heading.compiler = toolchain.compiler().name();
  sheet.heading.scheme = request.scheme;
  sheet.heading.shard = shard;
  sheet.rows.resize((students.size() + shard.count - shard.index) / shard.count);

  ClassMarker class_marker(marker, toolchain, output);
  std::atomic<std::size_t> finished = 0;
  parallel_for(sheet.rows.size(), request.jobs, [&](std::size_t index) {
    if (sandbox::interrupt_signal() != 0) throw Cancelled();
    tell(fmt::format("Graded {} of {}", finished.load(), sheet.rows.size()));
    const std::size_t position = (index * shard.count) + shard.index - 1;
    sheet.rows[index] = class_marker.grade(students[position], position);
    ++finished;
  });
  students = std::vector<Student>();  // Its memory serves for writing the sheet.
  output.write_sheet(sheet);
  graded.reused = class_marker.reused();
  return graded;
}

}  // namespace judge::classroom
