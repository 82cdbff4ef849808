#include "classroom/gradescope_programs.hpp"

#include <fmt/format.h>
#include <sys/utsname.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/embedded_files.hpp"
#include "sandbox/own_program.hpp"

namespace judge::classroom {
namespace {

ZipEntry packed(const fs::path& name, const fs::path& file, bool executable = false) {
  if (auto bytes = read_bytes(file)) return {name, std::move(*bytes), executable};
  throw Fault(fmt::format("Cannot read {}. Check its permissions.", file.string()));
}

/// Clang's own headers, and the sanitizers for this kind of processor.
void add_resources(const toolchain::Compiler& clang, std::vector<ZipEntry>& entries) {
  const fs::path resources = clang.clang_runtimes.parent_path();
  const auto add = [&](const fs::path& file) {
    entries.push_back(packed(
        "compiler/lib/clang" / resources.filename() / file.lexically_relative(resources), file));
  };
  std::set<fs::path> headers;
  for (const auto& entry : fs::recursive_directory_iterator(resources / "include")) {
    if (entry.is_regular_file()) headers.insert(entry);
  }
  for (const fs::path& header : headers) add(header);
  utsname machine{};
  uname(&machine);
  const std::size_t before = entries.size();
  for (const fs::path& platform : list_folder(clang.clang_runtimes)) {
    for (const fs::path& library : list_folder(platform)) {
      if (library.filename().native().starts_with("libclang_rt.asan") &&
          library.extension() != ".so" &&
          contains(library.lexically_relative(resources).native(), machine.machine)) {
        add(library);
      }
    }
  }
  if (entries.size() > before) return;
  throw Fault(fmt::format("The autograder needs clang's sanitizers. Install libclang-rt-{}-dev.",
                          clang.version));
}

}  // namespace

std::vector<ZipEntry> packed_programs(const toolchain::Toolchain& toolchain) {
  const fs::path loader = sandbox::own_loader();
  std::vector<ZipEntry> entries;
  const auto add_libraries = [&](const fs::path& folder, const std::vector<fs::path>& programs) {
    // Two programs may reach one library by different paths.
    std::set<fs::path> names;
    for (const fs::path& library : sandbox::libraries_of(programs)) {
      if (names.insert(library.filename()).second)
        entries.push_back(packed(folder / library.filename(), library));
    }
  };
  const fs::path judge = fs::read_symlink("/proc/self/exe");
  entries.push_back(packed("program/judge", judge, true));
  entries.push_back(packed("program/loader", loader, true));
  add_libraries("program", {judge});

  const toolchain::Settings usual;
  for (const fs::path& program : {usual.clang, usual.reader}) {
    entries.push_back(packed("compiler/libexec" / program.filename(), program, true));
    entries.push_back({"compiler/bin" / program.filename(), embedded_text("/launcher.sh"), true});
  }
  entries.push_back(packed("compiler/bin/loader", loader, true));
  add_libraries("compiler/lib", {usual.clang, usual.reader});
  add_resources(identify_compiler(usual.clang, toolchain.cache(), usual.compile_limit), entries);
  return entries;
}

void use_packed_compiler(const fs::path& root, toolchain::Settings& settings) {
  const fs::path programs = fs::absolute(root) / "compiler/bin";
  settings.clang = programs / settings.clang.filename();
  settings.reader = programs / settings.reader.filename();
  if (!settings.compiler) settings.compiler = settings.clang;
  settings.resident = false;  // A container judges one upload.
}

}  // namespace judge::classroom
