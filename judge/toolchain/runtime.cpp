#include "toolchain/runtime.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>
#include <thread>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "sandbox/interrupt.hpp"
#include "toolchain/embedded_sdk.hpp"

namespace judge::toolchain {
namespace {

constexpr const char* prelude = "runtime/prelude.hpp";
constexpr const char* precompiled = "runtime/prelude.hpp.gch";
/// Empty, and searched last: the prelude supplies what they would declare.
constexpr const char* stand_in_headers = "stand-ins";
constexpr std::size_t runtimes_kept = 9;  // Three compilers' worth.

std::string state_of(const fs::path& folder) {
  std::string state = file_identity(folder / precompiled) + file_identity(folder / "runner");
  for (const EmbeddedFile& file : embedded_sdk()) state += file_identity(folder / file.path);
  return fingerprint({state});
}

/// An autograder's image keeps times only to the second, and runs solutions as other users.
void make_portable(const fs::path& folder) {
  std::error_code gone;
  fs::permissions(folder, fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add,
                  gone);
  for (fs::recursive_directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    fs::last_write_time(
        *entry, std::chrono::floor<std::chrono::seconds>(entry->last_write_time(gone)), gone);
  }
}

/// Only saves work: two judges that both build still end with a whole runtime each.
Descriptor wait_for_lock(const fs::path& path) {
  Descriptor lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  while (lock && flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    if (sandbox::interrupt_signal() != 0) throw Cancelled();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return lock;
}

/// Removes broken or half-built copies of the runtime `key`, and runtimes long out of use.
void make_room(const fs::path& runtimes, const std::string& key) {
  std::vector<std::pair<fs::file_time_type, std::string>> used;
  std::error_code gone;
  for (const fs::path& path : list_folder(runtimes)) {
    if (path.extension() == ".ready")
      used.emplace_back(fs::last_write_time(path, gone), path.stem());
  }
  std::sort(used.rbegin(), used.rend());
  std::vector<std::string> doomed{key + "-"};
  for (std::size_t index = runtimes_kept - 1; index < used.size(); ++index) {
    if (used[index].second != key) doomed.push_back(used[index].second);
  }
  for (const fs::path& path : list_folder(runtimes)) {
    for (const std::string& prefix : doomed) {
      if (path.filename().native().starts_with(prefix)) fs::remove_all(path, gone);
    }
  }
}

}  // namespace

std::string Runtime::key_of(const Compiler& compiler, Flavour flavour) {
  static const std::string sdk = [] {
    std::string all;
    for (const EmbeddedFile& file : embedded_sdk()) all += fingerprint({file.path, file.text});
    return all;
  }();
  return fingerprint({compiler.identity, join(compile_flags(compiler, flavour), " "), sdk});
}

Runtime::Runtime(const Compiler& compiler, Flavour flavour, const Cache& cache,
                 const Progress& progress)
    : is_clang_(compiler.is_clang) {
  const std::string key = key_of(compiler, flavour);
  const fs::path runtimes = cache.folder() / "runtimes";
  const fs::path pointer = runtimes / (key + ".ready");
  if (load(pointer)) return;
  if (!cache.prepared().empty() && load(cache.prepared() / "runtimes" / pointer.filename())) return;
  if (progress) progress(fmt::format("Preparing {} for quick builds, once", compiler.name()));
  for (int attempts_left = 4;; --attempts_left) {
    std::error_code error;
    if (fs::create_directories(runtimes, error); error || access(runtimes.c_str(), W_OK) != 0) {
      if (attempts_left > 0) continue;
      throw Fault(fmt::format(
          "Cannot write the cache in {}. Set XDG_CACHE_HOME to a folder where you may write.",
          cache.folder().string()));
    }
    const Descriptor lock = wait_for_lock(runtimes / (key + ".lock"));
    if (load(pointer)) return;
    make_room(runtimes, key);
    folder_.clear();
    try {
      // A precompiled header records where it was built, so it cannot be moved into place.
      folder_ = make_unique_folder(runtimes / (key + "-"));
      build(compiler, flavour);
      make_portable(folder_);
      state_ = state_of(folder_);
      replace_file(pointer, folder_.string() + "\n" + state_, Durability::cache);
      return;
    } catch (const Fault&) {
      const bool deleted_meanwhile = !fs::exists(folder_ / prelude, error);
      fs::remove_all(folder_, error);
      if (!deleted_meanwhile || attempts_left == 0) throw;
    }
  }
}

bool Runtime::load(const fs::path& pointer) {
  const std::string text = read_bytes(pointer).value_or("");
  const std::size_t line_end = text.rfind('\n');
  folder_ = text.substr(0, line_end);
  state_ = text.substr(line_end + 1);
  if (folder_.parent_path() != pointer.parent_path() || !intact()) return false;
  touch(pointer);
  return true;
}

void Runtime::build(const Compiler& compiler, Flavour flavour) {
  for (const EmbeddedFile& file : embedded_sdk()) {
    make_folders((folder_ / file.path).parent_path());
    write_file(folder_ / file.path, file.text);
  }
  write_file(warm_up_file(), "#include \"runtime/resident_warm_up.hpp\"\n");
  make_folders(folder_ / stand_in_headers);
  for (const char* name : {"format", "print"}) write_file(folder_ / stand_in_headers / name, "");
  const auto compile = [&](std::vector<std::string> arguments) {
    std::vector<std::string> words = compile_flags(compiler, flavour);
    words.insert(words.begin(), {compiler.path, "-I" + folder_.string()});
    words.insert(words.end(), arguments.begin(), arguments.end());
    const auto seen =
        sandbox::run(tool_command(std::move(words), folder_),
                     {.cpu = std::chrono::minutes(5), .idle = std::chrono::minutes(5)});
    if (seen.succeeded()) return;
    throw Fault(
        fmt::format("The compiler {} cannot build the judge's runtime in {}: it {}\n"
                    "Check for free disk space, then reinstall it or name another in JUDGE_CXX.",
                    compiler.path.string(), folder_.string(), describe_ending(seen)));
  };

  // With -fpch-codegen, library code that the header instantiates is compiled once, into the
  // runner. That halves a checked compilation, but hardly helps an optimised one.
  const bool shares_code = is_clang_ && flavour == Flavour::checked;
  const bool has_runner = flavour != Flavour::reading;
  parallel_for(has_runner ? 2 : 1, 2, [&](std::size_t step) {
    if (step == 1) {
      compile({"-O1", "-g0", "-c", "runtime/runner.cpp", "-o", "runner.o"});
      return;
    }
    std::vector<std::string> header{"-xc++-header", folder_ / prelude, "-o", precompiled};
    if (is_clang_) header.emplace_back("-fpch-instantiate-templates");
    if (shares_code) header.emplace_back("-fpch-codegen");
    compile(header);
    if (shares_code) compile({"-g0", "-c", precompiled, "-o", "prelude.o"});
  });
  if (!has_runner) return;
  std::vector<std::string> link{
      "runner.o",           "-o",   "runner", "-no-pie", "-rdynamic", "-pthread",
      "-Wl,--no-as-needed", "-ldl", "-lm"};
  if (!compiler.format_library.empty()) link.push_back(compiler.format_library);
  // Some private inline functions of the library call others that it does not export.
  if (shares_code)
    link.insert(link.begin() + 1, {"prelude.o", "-Wl,--unresolved-symbols=ignore-all"});
  compile(link);
  std::error_code absent;
  for (const char* object : {"runner.o", "prelude.o"}) fs::remove(folder_ / object, absent);
}

std::vector<std::string> Runtime::include_flags() const {
  std::vector<std::string> flags = search_flags();
  flags.insert(flags.end(), {is_clang_ ? "-include-pch" : "-include",
                             folder_ / (is_clang_ ? precompiled : prelude)});

  return flags;
}

std::vector<std::string> Runtime::search_flags() const {
  return {"-I" + folder_.string(), "-idirafter", folder_ / stand_in_headers};
}

bool Runtime::intact() const {
  return !is_discarded_ && state_of(folder_) == state_ &&
         access((folder_ / precompiled).c_str(), R_OK) == 0;
}

void Runtime::discard() const {
  is_discarded_ = true;
  unlink((folder_ / precompiled).c_str());
}

}  // namespace judge::toolchain
