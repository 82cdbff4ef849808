#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "kit/notation.hpp"
#include "practice/practice.hpp"
#include "trace/growth.hpp"
#include "trace/trace.hpp"

namespace judge::cli {
namespace {

/// The file that --html names. It is checked before any slow work, and never replaces a solution.
std::optional<fs::path> page_path(const Arguments& arguments) {
  const auto name = arguments.get("--html");
  if (!name) return std::nullopt;
  fs::path path = *name;
  std::error_code absent;
  if (name->empty() || !path.has_filename() || fs::is_directory(path, absent))
    throw InputError("--html needs the name of a file, such as tree.html.");
  const fs::path folder = fs::absolute(path).parent_path();
  if (!fs::is_directory(folder, absent) || access(folder.c_str(), W_OK) != 0)
    throw InputError("Cannot write " + *name + ". Name a file in a folder where you may write.");
  if (fs::exists(path, absent) && (!fs::is_regular_file(path, absent) ||
                                   (fs::file_size(path, absent) > 0 &&
                                    path.extension() != ".html" && path.extension() != ".htm")))
    throw InputError(*name + " exists, and --html replaces only a page. End the name in .html.");
  return path;
}

std::string save_page(const fs::path& path, const std::string& page) {
  replace_file(path, page);
  return "\nOpen " + printable(path.string()) + " in a browser.\n";
}

int show_trace(Context& context, const Arguments& arguments) {
  const kit::Problem problem = context.problem();
  const source::Source source = context.source(problem);
  const auto lines = arguments.number("--lines", 1, 1'000'000, 60);
  const auto page = page_path(arguments);
  auto input = context.input();
  if (arguments.has("--last")) {
    if (input) throw InputError("--input and --last both choose the input. Give one of them.");
    input = practice::last_failing_input(problem, context.workspace());
  }
  if (input) input = kit::parse_input(*input, problem.signature);
  judging::Examiner examiner(context.toolchain(), problem);
  context.terminal().progress("Tracing");
  const trace::Trace traced = trace::record_trace(examiner, source, input);
  std::string text = trace::trace_text(traced, lines);
  if (page) text += save_page(*page, trace::trace_page(traced));
  context.report(text, context.json() ? trace::trace_json(traced) : "");
  return traced.finished() ? status::done : status::not_accepted;
}

int show_growth(Context& context, const Arguments& arguments) {
  const kit::Problem problem = context.problem();
  const source::Source source = context.source(problem);
  const auto page = page_path(arguments);
  judging::Examiner examiner(context.toolchain(), problem);
  context.terminal().progress("Running larger and larger inputs");
  const trace::Growth growth = trace::measure_growth(examiner, source);
  std::string text = trace::growth_text(growth);
  if (page) text += save_page(*page, trace::growth_page(growth));
  context.report(text, trace::growth_json(growth));
  return growth.compile_error.empty() ? status::done : status::not_accepted;
}

}  // namespace

std::vector<Command> trace_commands() {
  using Kind = Option::Kind;
  return {
      {"trace",
       "Draw the search tree of a file on one input, and look for a missing undo",
       {problem_option(),
        file_option(),
        input_option(),
        {"--last", Kind::flag, "Use the input that failed last, not the first sample"},
        {"--html", Kind::optional, "Also write a page that steps through the tree", "OUT"},
        {"--lines", Kind::optional, "How many calls to print (60)", "N"}},
       "judge trace subsets\njudge trace n-queens --input 6 --html tree.html",
       show_trace},
      {"growth",
       "Measure how a file's calls and time grow with the input, beside the reference's",
       {problem_option(),
        file_option(),
        {"--html", Kind::optional, "Also write a page with the plots", "OUT"}},
       "judge growth permutations\njudge growth unique-paths --html growth.html",
       show_growth},
  };
}

}  // namespace judge::cli
