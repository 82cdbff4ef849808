#include "toolchain/toolchain.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "toolchain/own_list_node.hpp"

namespace judge::toolchain {
namespace {

using sandbox::Ending;

fs::path binutil(const std::string& name) {
  if (const fs::path standard = "/usr/bin/" + name; fs::exists(standard)) return standard;
  if (const auto path = find_program(name)) return *path;
  throw Fault(fmt::format("The program {} is missing. Install binutils.", name));
}

void refuse_exposed(const std::vector<fs::path>& secrets, const std::vector<fs::path>& readable) {
  std::error_code missing;
  for (const fs::path& secret : secrets) {
    const std::string inner = (fs::weakly_canonical(secret, missing) / "").string();
    for (const fs::path& folder : readable) {
      const fs::path outer = fs::canonical(folder, missing);
      if (missing || !inner.starts_with((outer / "").string())) continue;
      throw Fault(fmt::format("{} is inside {}, which the compiler must be able to read. Move it.",
                              secret.string(), folder.string()));
    }
  }
}

bool exhausted(const sandbox::Observation& seen) {
  for (const char* sign : {"out of memory", "memory exhausted", "CPU time limit exceeded",
                           "File size limit exceeded", "File too large", "std::bad_alloc"}) {
    if (contains(seen.output, sign)) return true;
  }
  return seen.ending == Ending::cpu_limit || seen.ending == Ending::output_limit;
}

bool blames_source(const sandbox::Observation& seen) {
  return seen.ending == Ending::exited && seen.code == 1 &&
         (contains(seen.output, "error: ") || contains(seen.output, "Error: ")) &&
         !contains(seen.output, "No space left on device") &&
         !contains(seen.output, "cannot execute");
}

/// As after an upgrade of the system's headers.
bool header_is_stale(const sandbox::Observation& seen) {
  return seen.output.starts_with("fatal error: ") && contains(seen.output, "prelude.hpp.gch");
}

}  // namespace

Toolchain::Toolchain(Settings settings)
    : settings_(std::move(settings)),
      cache_(settings_.cache_folder),
      compiler_(find_compiler(cache_, settings_.compiler, settings_.compile_limit / 2)),
      // Not all of /usr: an installed kit lives under /usr/share or /usr/local/share.
      system_files_{"/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/bin",
                    "/lib",     "/lib64",     "/bin",         "/etc/ld.so.cache"} {
  system_files_.insert(system_files_.end(), compiler_.own_files.begin(), compiler_.own_files.end());
  refuse_exposed(settings_.secrets, system_files_);
}

std::shared_ptr<const Runtime> Toolchain::runtime(Flavour flavour) {
  Slot& slot = slots_[static_cast<int>(flavour)];
  const std::scoped_lock lock(slot.mutex);
  if (!slot.runtime || !slot.runtime->intact()) {
    slot.runtime = std::make_shared<Runtime>(compiler_, flavour, cache_, settings_.progress);
  }
  return slot.runtime;
}

sandbox::Observation Toolchain::run_tool(std::vector<std::string> arguments, const fs::path& folder,
                                         const fs::path& also_readable,
                                         const sandbox::StopCheck& stop, Output output) {
  sandbox::Command command = tool_command(std::move(arguments), folder);
  command.confinement = {
      sandbox::Role::tool, system_files_, {folder, "/dev/null"}, settings_.separate_users};
  command.confinement->readable.push_back(also_readable);
  command.address_space_bytes = std::size_t{3} << 30;
  command.file_bytes = std::size_t{256} << 20;
  const auto limit = settings_.compile_limit;
  command.cpu_seconds =
      static_cast<int>(std::chrono::ceil<std::chrono::seconds>(limit).count()) + 1;
  sandbox::Limits limits{.cpu = limit, .idle = 3 * limit, .output_bytes = 1 << 24};
  if (output == Output::whole) limits.kept_bytes = limits.output_bytes = 1 << 26;
  sandbox::Observation seen = sandbox::run(command, limits, stop);
  if (seen.succeeded() || !defines_list_node(seen.output)) return seen;
  command.arguments.emplace_back(own_list_node_flag);
  return sandbox::run(command, limits, stop);
}

sandbox::Observation Toolchain::compile(const Unit& unit, Flavour flavour, const fs::path& folder,
                                        const std::vector<std::string>& flags,
                                        const sandbox::StopCheck& stop, Output output) {
  for (const SourceFile& file : unit) write_file(folder / file.name, file.text);
  for (int attempts_left = 3;; --attempts_left) {
    const auto prebuilt = runtime(flavour);
    std::vector<std::string> arguments{compiler_.path};
    for (const auto& part : {compile_flags(compiler_, flavour), prebuilt->include_flags(), flags}) {
      arguments.insert(arguments.end(), part.begin(), part.end());
    }
    arguments.push_back(unit.front().name);
    auto seen = run_tool(std::move(arguments), folder, prebuilt->folder(), stop, output);
    if (seen.succeeded()) return seen;
    if (header_is_stale(seen)) prebuilt->discard();
    const bool intact = prebuilt->intact();
    if (intact && (exhausted(seen) || blames_source(seen))) return seen;
    if (intact || attempts_left == 0) {
      throw Fault(
          fmt::format("The compiler {} {}\nTry again; if it repeats, reinstall it or name another "
                      "in JUDGE_CXX.",
                      compiler_.path.string(), describe_ending(seen)));
    }
  }
}

sandbox::Observation Toolchain::inspect(const Unit& unit, const std::vector<std::string>& flags,
                                        const sandbox::StopCheck& stop) {
  const Scratch scratch;
  return compile(unit, Flavour::checked, scratch.path(), flags, stop, Output::whole);
}

Build Toolchain::build(const Unit& unit, Flavour flavour, const sandbox::StopCheck& stop) {
  std::string key = identity(flavour);
  for (const SourceFile& file : unit) key = fingerprint({key, file.name, file.text});
  Build build;
  std::optional<std::string> shared_object = cache_.get(key);
  if (!shared_object) {
    runtime(flavour);  // One-time work is not this compilation's time.
    const Scratch scratch;
    Stopwatch stopwatch;
    auto seen = compile(unit, flavour, scratch.path(), {"-c", "-o", "module.o"}, stop);
    build.compile_ms = stopwatch.lap_ms();
    if (!seen.succeeded()) {
      if (!exhausted(seen)) build.diagnostics = seen.output;
      return build;
    }
    if (!fs::exists(scratch.path() / "module.o")) {
      throw Fault(
          fmt::format("The compiler {} wrote no output. Reinstall it or name another in JUDGE_CXX.",
                      compiler_.path.string()));
    }
    // The linker is called directly, without libraries: the runner has them loaded already. The
    // list binds every name to the learner's own definition, save operators new and delete.
    seen = run_tool({binutil("ld"), "-shared", "--eh-frame-hdr", "--dynamic-list-cpp-new", "-z",
                     "noexecstack", "module.o", compiler_.c_library_stubs, "-o", "module.so"},
                    scratch.path(), compiler_.c_library_stubs, stop);
    build.link_ms = stopwatch.lap_ms();
    if (contains(seen.output, "undefined reference") || contains(seen.output, "relocation")) {
      build.diagnostics = seen.output;
      return build;
    }
    shared_object = read_bytes(scratch.path() / "module.so");
    if (!seen.succeeded() || !shared_object) throw Fault("The linker " + describe_ending(seen));
    cache_.put(key, *shared_object);
  }
  build.module = std::make_shared<Module>(Module{flavour, sandbox::memory_file(*shared_object)});
  return build;
}

std::optional<std::string> Toolchain::build_for_debugger(const Unit& unit, const fs::path& folder) {
  for (const SourceFile& file : unit) write_file(folder / file.name, file.text);
  const auto prebuilt = runtime(Flavour::checked);
  std::vector<std::string> arguments = compile_flags(compiler_, Flavour::checked);
  arguments.insert(arguments.begin(), compiler_.path);
  std::ranges::copy(prebuilt->search_flags(), std::back_inserter(arguments));
  arguments.insert(arguments.end(), {"-g2", unit.front().name, "-o", "program"});
  if (!compiler_.format_library.empty()) arguments.push_back(compiler_.format_library);
  if (compiler_.is_clang) arguments.emplace_back("-fstandalone-debug");  // Lets gdb print strings.
  const auto seen = run_tool(std::move(arguments), folder, prebuilt->folder(), {});
  if (!seen.succeeded()) return seen.output;
  fs::permissions(folder / "program", fs::perms::owner_all);
  return std::nullopt;
}

sandbox::Command Toolchain::runner_command(const Module& module) {
  const fs::path runner =
      runtime(module.flavour == Flavour::optimised ? Flavour::optimised : Flavour::checked)
          ->runner();
  sandbox::Confinement confinement{
      sandbox::Role::solution, system_files_, {}, settings_.separate_users};
  confinement.readable.push_back(runner);
  std::vector<int> descriptors{module.file.get()};
  if (module.log >= 0) descriptors.push_back(module.log);
  return {.arguments = {runner},
          .environment = runner_environment(module.flavour),
          .confinement = confinement,
          .descriptors = descriptors};
}

std::vector<SourceLine> Toolchain::locate(const Module& module,
                                          const std::vector<std::string>& offsets) {
  if (offsets.empty()) return {};
  const Scratch scratch;
  write_file(scratch.path() / "module.so",
             read_bytes(fmt::format("/proc/self/fd/{}", module.file.get())).value_or(""));
  std::vector<std::string> arguments{binutil("addr2line"), "-Cfis", "-e", "module.so"};
  arguments.insert(arguments.end(), offsets.begin(), offsets.end());
  const std::string said = run_tool(std::move(arguments), scratch.path(), {}, {}).output;
  std::vector<SourceLine> found;
  const std::vector<std::string_view> lines = split(said, '\n');
  for (std::size_t index = 0; index + 1 < lines.size(); index += 2) {
    const std::string_view place = lines[index + 1];
    found.push_back({std::string(place.substr(0, place.find(':'))),
                     static_cast<int>(leading_integer(between(place, ":", " ")).value_or(0)),
                     std::string(lines[index])});
  }
  return found;
}

}  // namespace judge::toolchain
