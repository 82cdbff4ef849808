#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "classroom/grade.hpp"
#include "classroom/gradescope.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"

namespace judge::cli {
namespace {

classroom::Scheme scheme_of(const Arguments& arguments) {
  return {static_cast<int>(arguments.number("--points", 1, 10'000, classroom::Scheme().points)),
          arguments.has("--all-or-nothing"), arguments.has("--challenge")};
}

/// `printable` spells a stray byte as \x80 to \xff.
bool has_stray_bytes(const classroom::Row& row) {
  const std::string_view digits = between(row.student, "\\x", "\\");
  return !digits.empty() && digits[0] >= '8';
}

int report_grades(Context& context, const classroom::Graded& graded) {
  const classroom::Sheet& sheet = graded.sheet;
  const std::string folder = graded.folder;
  const auto failed = std::ranges::find(sheet.rows, classroom::judge_failed,
                                        [](const auto& row) { return row.mark.verdict; });
  const auto verdicts = sheet.verdicts();
  if (failed != sheet.rows.end()) {
    throw Fault(
        fmt::format("The judge failed on {} of {}, marked {} in {}/grades.csv. The rest are "
                    "graded; grade again "
                    "to retry only these.\n{}: {}",
                    verdicts.at(classroom::judge_failed), count_of(sheet.rows.size(), "student"),
                    classroom::judge_failed, folder, failed->student, failed->mark.detail));
  }
  std::string text = fmt::format("{} graded on {}.\n", count_of(sheet.rows.size(), "student"),
                                 sheet.heading.problem);
  for (const auto& [verdict, count] : verdicts)
    text += fmt::format("  {:<8}{:>5}\n", verdict, count);
  if (std::ranges::any_of(sheet.rows, has_stray_bytes)) {
    text +=
        "Some names are not UTF-8. For a zip, give their encoding, such as --name-encoding "
        "CP437.\n";
  }
  text += fmt::format("Wrote grades.csv, summary.html and feedback/ in {}\n", folder);
  context.report(printable(text), dump({{"problem", sheet.heading.problem},
                                        {"students", sheet.rows.size()},
                                        {"verdicts", verdicts},
                                        {"reused", graded.reused},
                                        {"out", folder}}));
  return status::done;
}

int grade_class(Context& context, const Arguments& arguments) {
  classroom::GradeRequest request{
      .source = arguments.get("SOURCE").value(),
      .out = arguments.get("--out").value(),
      .scheme = scheme_of(arguments),
      .jobs = static_cast<std::size_t>(
          arguments.number("--jobs", 1, 1024, static_cast<long long>(core_count()))),
      .plain_names = arguments.has("--plain-names"),
      .roster = arguments.get("--roster"),
      .name_encoding = arguments.get("--name-encoding").value_or(""),
      .progress = [&](std::string_view activity) { context.terminal().progress(activity); }};
  if (const auto shard = arguments.get("--shard")) request.shard = classroom::parse_shard(*shard);
  return report_grades(context, classroom::grade(context.problem(), request));
}

int merge_grades(Context& context, const Arguments& arguments) {
  const std::vector<std::string> folders = arguments.all("DIR");
  if (folders.empty())
    throw InputError("Name the folder that holds the shards. See `judge merge --help`.");
  return report_grades(context,
                       classroom::merge_shards({folders.begin(), folders.end()},
                                               arguments.get("--out").value_or(folders.front())));
}

classroom::Autograder autograder_of(const Context& context, const Arguments& arguments) {
  classroom::Autograder autograder{.scheme = scheme_of(arguments)};
  autograder.memory_mb =
      static_cast<int>(arguments.number("--memory", 512, 1 << 20, autograder.memory_mb));
  autograder.minutes = static_cast<int>(arguments.number("--minutes", 1, 600, autograder.minutes));
  for (const std::string& name : arguments.all("PROBLEM")) {
    kit::Problem problem = context.kit().find(name);
    if (std::ranges::count(autograder.problems, problem.slug, &kit::Problem::slug) > 0) continue;
    autograder.problems.push_back(std::move(problem));
  }
  if (autograder.problems.empty())
    throw InputError("Name at least one problem. `judge list` shows them.");
  return autograder;
}

int export_gradescope(Context& context, const Arguments& arguments) {
  const classroom::Autograder autograder = autograder_of(context, arguments);
  fs::path zip = arguments.get("--out").value_or("");
  if (!zip.has_filename() || fs::is_directory(zip)) zip /= "autograder.zip";
  make_folders(fs::absolute(zip).parent_path());
  replace_file(zip, classroom::gradescope_zip(context.toolchain(), autograder));
  const std::size_t points = autograder.problems.size() * autograder.scheme.points;
  context.report(
      printable(fmt::format("Wrote {}. Upload it to a programming assignment with {} for the "
                            "autograder.\nIt holds the answers: keep it from students.\n",
                            zip.string(), count_of(points, "point"))),
      dump({{"zip", zip.string()}, {"points", points}}));
  return status::done;
}

int autograde(Context& context, const Arguments& arguments) {
  const classroom::Autograder autograder = autograder_of(context, arguments);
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
      {"--challenge", flag, "Count the challenge cases too"}};
  const std::vector<Option> autograding =
      with({{"PROBLEM", many, "The problems of the assignment"},
            {"--memory", optional, "The memory that the assignment's container has (768)", "MB"},
            {"--minutes", optional, "The assignment's autograder time-out (10)", "N"}},
           scoring);
  return {
      {"grade", "Grade a class: a sheet, feedback for each student, and a summary",
       with({problem_option(),
             {"SOURCE", required,
              "A folder or zip: a file or folder a student, or a Canvas or Moodle download"},
             {"--out", required, "Where the results go; the same folder again resumes", "DIR"},
             {"--jobs", optional, "Submissions judged at once (one a core)", "N"},
             {"--shard", optional, "Grade only this part of the class, for `judge merge`", "I/N"},
             {"--roster", optional, "A name or id a line, so that absent students get a row",
              "FILE"},
             {"--plain-names", flag, "Read no file name as Canvas's or Moodle's"},
             {"--name-encoding", optional, "Of the names in an old zip, such as CP437 or CP932",
              "NAME"}},
            scoring),
       "judge grade n-queens submissions.zip --out grades\n"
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
       "judge export gradescope n-queens\n"
       "judge export gradescope subsets permutations --points 5 --out week3.zip",
       export_gradescope},
      {"autograde", "Grade one Gradescope submission: the exported zip runs this",
       with(autograding, {{"--root", required, "The folder with submission/ and results/", "DIR"},
                          {"--prepare", flag, "Only build what every submission needs"}}),
       "judge autograde n-queens --kit /autograder/source/kit --root /autograder", autograde},
  };
}

}  // namespace judge::cli
