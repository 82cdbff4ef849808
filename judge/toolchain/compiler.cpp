#include "toolchain/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge::toolchain {
namespace {

constexpr int oldest_clang = 17;  // Older ones cannot compile the library's ranges.
constexpr int oldest_gcc = 11;
constexpr int newest_imaginable = 30;
constexpr std::string_view install_advice =
    "Install clang-19 and libclang-rt-19-dev, or g++ 11 or later, or name one in JUDGE_CXX.";

std::string ask(const fs::path& compiler, std::vector<std::string> arguments,
                std::chrono::milliseconds patience) {
  arguments.insert(arguments.begin(), compiler);
  const auto seen = sandbox::run(tool_command(std::move(arguments), "/"),
                                 {.cpu = patience, .idle = patience, .output_bytes = 1 << 24});
  if (!seen.succeeded() || seen.output.empty()) {
    throw Fault(fmt::format("The compiler {} does not work: it {}\n{}", compiler.string(),
                            describe_ending(seen), install_advice));
  }
  return seen.output;
}

/// What the compiler says of itself, one `key=value` a line.
std::string probe(const fs::path& path, std::chrono::milliseconds patience) {
  const std::string said =
      ask(path, {"-E", "-dM", "-v", "-xc++", "-include", "version", "/dev/null"}, patience);
  const std::string_view clang = between(said, "#define __clang_major__ ", "\n");
  const std::string_view gcc = between(said, "#define __GNUC__ ", "\n");
  if (gcc.empty() || !contains(said, "#define __GLIBCXX__ ")) {
    throw Fault(fmt::format("{} is not clang or g++ with the GNU C++ library. {}", path.string(),
                            install_advice));
  }
  std::string facts = fmt::format("\nclang={}\ngcc={}\nstubs={}", clang, gcc,
                                  ask(path, {"-print-file-name=libc_nonshared.a"}, patience));
  facts += "libgcc=" + ask(path, {"-print-libgcc-file-name"}, patience);
  if (const std::string library = ask(path, {"-print-file-name=libfmt.so"}, patience);
      library.starts_with('/')) {
    facts += "fmt=" + library;
  }
  // A wrapper script does not show where the real compiler lives, but the compiler does.
  fs::path program = std::string(between(said, "\n \"", "\" -cc1"));
  if (clang.empty()) {
    program = trim(ask(path, {"-print-prog-name=cc1plus"}, patience));
  } else {
    facts += fmt::format("runtimes={}/lib\n", trim(ask(path, {"-print-resource-dir"}, patience)));
  }
  facts += fmt::format("program={}\nprogram-identity={}\nfile={}\n", program.string(),
                       file_identity(program), program.string());
  for (fs::path folder = program.parent_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    const fs::path name = folder.filename();
    if (name != "bin" && name != "lib" && name != "libexec") continue;
    for (const char* part : {"bin", "lib", "lib64", "libexec"}) {
      facts += fmt::format("file={}\n", (folder.parent_path() / part).string());
    }
    break;
  }
  for (const auto line : split(between(said, "<...> search starts here:\n", "End of"), '\n')) {
    facts += fmt::format("file={}\n", trim(line));
  }
  return facts;
}

/// Empty if the compiler will do.
std::string shortcoming(const Compiler& compiler) {
  if (!compiler.is_clang) return compiler.version < oldest_gcc ? "is too old" : "";
  for (const fs::path& platform : list_folder(compiler.clang_runtimes)) {
    for (const fs::path& library : list_folder(platform)) {
      if (library.filename().native().starts_with("libclang_rt.asan")) return "";
    }
  }
  return fmt::format("lacks its sanitizers (libclang-rt-{}-dev)", compiler.version);
}

std::optional<Compiler> newest(const std::string& name, int oldest, const Cache& cache,
                               std::chrono::milliseconds patience) {
  std::optional<Compiler> best;
  const auto consider = [&](const std::string& program) {
    const auto path = find_program(program);
    if (!path) return;
    try {
      Compiler compiler = identify_compiler(*path, cache, patience);
      if (compiler.version >= (best ? best->version + 1 : oldest) &&
          shortcoming(compiler).empty()) {
        best = std::move(compiler);
      }
    } catch (const Fault&) {
      return;  // Another may work.
    }
  };
  for (int version = newest_imaginable; version >= oldest && !best; --version) {
    consider(fmt::format("{}-{}", name, version));
  }
  consider(name);
  return best;
}

}  // namespace

std::string Compiler::name() const {
  return fmt::format("{} {}", is_clang ? "clang" : "g++", version);
}

Compiler identify_compiler(const fs::path& path, const Cache& cache,
                           std::chrono::milliseconds patience) {
  const std::string key = fingerprint({"facts of a compiler", path.native(), file_identity(path),
                                       file_identity("/usr/include/fmt/core.h")});
  std::string facts = cache.get(key).value_or("");
  const auto fact = [&](const std::string& name) {
    return between(facts, "\n" + name + "=", "\n");
  };
  if (facts.empty() || fact("program-identity") != file_identity(fact("program"))) {
    facts = probe(path, patience);
    cache.put(key, facts);
  }
  Compiler compiler{.path = path,
                    .is_clang = !fact("clang").empty(),
                    .identity = fingerprint({key, facts}),
                    .c_library_stubs = fact("stubs"),
                    .compiler_library = fact("libgcc"),
                    .format_library = fact("fmt"),
                    .clang_runtimes = fact("runtimes"),
                    .own_files = {path}};
  compiler.version =
      static_cast<int>(leading_integer(fact(compiler.is_clang ? "clang" : "gcc")).value_or(0));
  for (const std::string_view line : split(facts, '\n')) {
    if (line.starts_with("file=")) compiler.own_files.emplace_back(line.substr(line.find('=') + 1));
  }
  return compiler;
}

std::optional<fs::path> find_program(const std::string& name) {
  const auto runs = [](const fs::path& path) {
    return access(path.c_str(), X_OK) == 0 && !fs::is_directory(path);
  };
  if (contains(name, "/")) return runs(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  const std::string folders = environment("PATH").value_or("/usr/bin:/bin");
  for (const std::string_view folder : split(folders, ':')) {
    if (const fs::path path = fs::path(folder) / name; runs(path)) return fs::absolute(path);
  }
  return std::nullopt;
}

Compiler find_compiler(const Cache& cache, const std::optional<std::string>& requested,
                       std::chrono::milliseconds patience) {
  if (!requested) {
    if (auto clang = newest("clang++", oldest_clang, cache, patience)) return *clang;
    if (auto gcc = newest("g++", oldest_gcc, cache, patience)) return *gcc;
    throw Fault(fmt::format("No working C++ compiler was found on PATH. {}", install_advice));
  }
  const auto path = find_program(*requested);
  if (!path) {
    throw Fault(fmt::format(
        "JUDGE_CXX names the compiler \"{}\", but there is no such program. Correct or unset it.",
        *requested));
  }
  Compiler compiler = identify_compiler(*path, cache, patience);
  if (const std::string lack = shortcoming(compiler); !lack.empty()) {
    throw Fault(fmt::format("The compiler in JUDGE_CXX, {}, {}. {}", compiler.name(), lack,
                            install_advice));
  }
  return compiler;
}

sandbox::Command tool_command(std::vector<std::string> arguments, const fs::path& folder) {
  return {.arguments = std::move(arguments),
          .environment = {"PATH=/usr/bin:/bin", "LC_ALL=C", "TMPDIR=" + folder.string(),
                          "CCACHE_DISABLE=1",
                          // Huge pages save a compiler most of its page faults.
                          "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216"},
          .directory = folder};
}

std::string describe_ending(const sandbox::Observation& seen) {
  using sandbox::Ending;
  std::string how = "did not finish, and was stopped";
  if (seen.ending == Ending::exited) how = fmt::format("ended with status {}", seen.code);
  if (seen.ending == Ending::signalled) how = fmt::format("died ({})", strsignal(seen.code));
  if (trim(seen.output).empty()) return how + ", and printed nothing.";
  return fmt::format("{}, and printed:\n{}", how, indent(shorten(trim(seen.output), 2000)));
}

}  // namespace judge::toolchain
