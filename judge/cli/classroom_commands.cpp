#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "classroom/grade.hpp"
#include "classroom/gradescope.hpp"
#include "cli/assignment_argument.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/grades_view.hpp"

namespace judge::cli {
namespace {

int grade_class(Context& context, const Arguments& arguments) {
  classroom::GradeRequest request{
      .source = arguments.get("SOURCE").value(),
      .out = arguments.get("--out").value(),
      .jobs = static_cast<std::size_t>(
          arguments.number("--jobs", 1, 1024, static_cast<long long>(core_count()))),
      .plain_names = arguments.has("--plain-names"),
      .roster = arguments.get("--roster"),
      .gradebook = arguments.get("--gradebook"),
      .column = arguments.get("--column").value_or(""),
      .days_late = static_cast<int>(arguments.number("--late", 1, 1000, 0)),
      .name_encoding = arguments.get("--name-encoding").value_or(""),
      .progress = [&](std::string_view activity) { context.terminal().progress(activity); }};
  if (const auto shard = arguments.get("--shard")) request.shard = classroom::parse_shard(*shard);
  return report_grades(context, classroom::grade(assignment_of(context, arguments), request));
}

int merge_grades(Context& context, const Arguments& arguments) {
  const std::vector<std::string> folders = arguments.all("DIR");
  if (folders.empty())
    throw InputError("Name the folder that holds the shards. See `judge merge --help`.");
  return report_grades(context,
                       classroom::merge_shards({folders.begin(), folders.end()},
                                               arguments.get("--out").value_or(folders.front())));
}

classroom::Autograder autograder_of(const Context& context, const Arguments& arguments,
                                    const fs::path& base = {}) {
  classroom::Autograder autograder{assignment_of(context, arguments, base)};
  autograder.memory_mb =
      static_cast<int>(arguments.number("--memory", 512, 1 << 20, autograder.memory_mb));
  autograder.minutes = static_cast<int>(arguments.number("--minutes", 1, 600, autograder.minutes));
  if (const auto visibility = arguments.get("--visibility")) {
    if (std::ranges::count(classroom::visibilities(), *visibility) == 0) {
      throw InputError("--visibility is one of " + join(classroom::visibilities(), ", ") + ".");
    }
    autograder.assignment.visibility = *visibility;
  }
  return autograder;
}

int export_gradescope(Context& context, const Arguments& arguments) {
  const classroom::Autograder autograder = autograder_of(context, arguments);
  fs::path zip = arguments.get("--out").value_or("");
  if (!zip.has_filename() || fs::is_directory(zip)) zip /= "autograder.zip";
  make_folders(fs::absolute(zip).parent_path());
  replace_file(zip, classroom::gradescope_zip(context.toolchain(), autograder));
  const double points = autograder.assignment.points();
  context.report(
      printable(
          fmt::format("Wrote {}. Upload it to a programming assignment with {} points for the "
                      "autograder.\nIt holds the answers: keep it from students.\n",
                      zip.string(), points)),
      dump({{"zip", zip.string()}, {"points", Json::parse(classroom::score_text(points))}}));
  return status::done;
}

int autograde(Context& context, const Arguments& arguments) {
  const classroom::Autograder autograder = autograder_of(context, arguments, context.kit().root());
  const fs::path root = arguments.get("--root").value();
  if (arguments.has("--prepare")) {
    classroom::prepare_autograder(root, autograder);
    context.report("The autograder is ready.\n", dump({{"ready", true}}));
  } else {
    context.report("Wrote results.json.\n", classroom::run_autograder(root, autograder));
  }
  return status::done;
}

}  // namespace

std::vector<Command> classroom_commands() {
  using enum Option::Kind;
  const auto with = [](std::vector<Option> options, const std::vector<Option>& more) {
    options.insert(options.end(), more.begin(), more.end());
    return options;
  };
  const std::vector<Option> scoring{
      {"--points", optional, "The score for passing all of a problem's cases (100)", "N"},
      {"--all-or-nothing", flag, "Give no points for passing only some cases"},
      {"--each-case", flag, "Give each case the same worth, even those that the template passes"},
      {"--challenge", flag, "Count the challenge cases too"}};
  const std::vector<Option> autograding =
      with({{"PROBLEM", many, "An assignment file, or problems"},
            {"--visibility", optional,
             "When students see the results: visible, after_due_date, after_published or hidden",
             "WHEN"},
            {"--memory", optional, "The memory that the assignment's container has (768)", "MB"},
            {"--minutes", optional, "The assignment's autograder time-out (10)", "N"}},
           scoring);
  return {
      {"grade", "Grade a class: a sheet, feedback for each student, and a summary",
       with({{"PROBLEM", required, "An assignment file, or one problem"},
             {"SOURCE", required,
              "A folder or zip: a file or folder a student, or a Canvas or Moodle download"},
             {"--out", required,
              "Where the results go; the same folder again resumes, regrades or adds late work",
              "DIR"},
             {"--jobs", optional, "Submissions judged at once (one a core)", "N"},
             {"--shard", optional, "Grade only this part of the class, for `judge merge`", "I/N"},
             {"--roster", optional, "A class list or export, so that absent students get a row",
              "FILE"},
             {"--gradebook", optional,
              "Canvas's gradebook export or Moodle's worksheet, to fill in", "FILE"},
             {"--column", optional, "Canvas's column, if it lacks the assignment's title", "NAME"},
             {"--late", optional, "The work that is new to --out is this late", "DAYS"},
             {"--plain-names", flag, "Read no file name as Canvas's or Moodle's"},
             {"--name-encoding", optional, "Of the names in an old zip, such as CP437 or CP932",
              "NAME"}},
            scoring),
       "judge grade homework.toml submissions.zip --out grades --gradebook export.csv\n"
       "judge grade homework.toml late/ --out grades --late 2\n"
       "judge grade subsets class/ --out grades --points 10 --roster students.txt",
       grade_class},
      {"merge",
       "Join the shards of a class into one result",
       {{"DIR", many, "The --out folders of `judge grade --shard`"},
        {"--out", optional, "Where the results go (the first DIR)", "DIR"}},
       "judge merge grades\njudge merge laptop/ desktop/ --out grades",
       merge_grades},
      {"export gradescope", "Write an autograder zip for Gradescope",
       with(autograding, {{"--out", optional, "The zip to write (autograder.zip)", "FILE"}}),
       "judge export gradescope homework.toml\n"
       "judge export gradescope subsets permutations --points 5 --out week3.zip",
       export_gradescope},
      {"autograde", "Grade one Gradescope submission: the exported zip runs this",
       with(autograding, {{"--root", required, "The folder with submission/ and results/", "DIR"},
                          {"--prepare", flag, "Only build what every submission needs"}}),
       "judge autograde n-queens --kit /autograder/source/kit --root /autograder", autograde},
  };
}

}  // namespace judge::cli
