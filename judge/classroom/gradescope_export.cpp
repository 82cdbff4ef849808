#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/embedded_files.hpp"
#include "classroom/gradescope.hpp"
#include "classroom/zip.hpp"
#include "sandbox/own_program.hpp"

namespace judge::classroom {
namespace {

std::string bytes_to_pack(const fs::path& path) {
  if (auto bytes = read_bytes(path)) return std::move(*bytes);
  throw Fault(fmt::format("Cannot read {}. Check its permissions.", path.string()));
}

/// The arguments of `judge autograde`, one a line.
std::string arguments_of(const Autograder& autograder) {
  std::string text;
  for (const kit::Problem& problem : autograder.problems) text += problem.slug + "\n";
  if (autograder.scheme.all_or_nothing) text += "--all-or-nothing\n";
  if (autograder.scheme.challenge) text += "--challenge\n";
  return text + fmt::format("--points={}\n--memory={}\n--minutes={}\n", autograder.scheme.points,
                            autograder.memory_mb, autograder.minutes);
}

}  // namespace

std::string gradescope_zip(toolchain::Toolchain& toolchain, const Autograder& autograder) {
  std::vector<ZipEntry> entries{{"setup.sh", embedded_text("/setup.sh"), true},
                                {"run_autograder", embedded_text("/run_autograder"), true},
                                {"arguments", arguments_of(autograder)}};
  for (const kit::Problem& problem : autograder.problems) {
    const Marker proof(toolchain, problem, autograder.scheme);
    for (const fs::path& folder : {problem.file(""), problem.cases_folder()}) {
      for (const fs::path& path : list_folder(folder)) {
        if (!fs::is_regular_file(path)) continue;
        entries.push_back({"kit" / path.lexically_relative(problem.kit_root), bytes_to_pack(path)});
      }
    }
  }
  const sandbox::OwnProgram own = sandbox::own_program();
  entries.push_back({"program/judge", bytes_to_pack(own.program), true});
  entries.push_back({"program/loader", bytes_to_pack(own.loader), true});
  for (const fs::path& library : own.libraries) {
    entries.push_back({"program" / library.filename(), bytes_to_pack(library)});
  }
  return zip_of(entries);
}

}  // namespace judge::classroom
