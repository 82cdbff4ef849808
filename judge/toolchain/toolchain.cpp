#include "toolchain/toolchain.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"

namespace judge::toolchain {
namespace {

fs::path binutil(const std::string& name) {
  if (const fs::path standard = "/usr/bin/" + name; fs::exists(standard)) return standard;
  if (const auto path = find_program(name)) return *path;
  throw Fault(fmt::format("The program {} is missing. Install binutils.", name));
}

std::string key_of(const Unit& unit, std::string key) {
  for (const SourceFile& file : unit) key = fingerprint({key, file.name, file.text});
  return key;
}

}  // namespace

Toolchain::Toolchain(Settings settings)
    : settings_(std::move(settings)),
      // Other users may be unable to enter the checkout.
      cache_(settings_.cache_folder, settings_.separate_users ? "" : settings_.prepared_cache),
      builder_(settings_, cache_,
               find_compiler(cache_, settings_.compiler, settings_.compile_limit / 2)) {}

Builder& Toolchain::reader() {
  if (builder_.is_own_clang()) return builder_;
  const std::scoped_lock lock(reader_mutex_);
  if (other_reader_) return *other_reader_;
  if (!find_program(settings_.clang)) {
    throw Fault(
        fmt::format("The judge reads C++ with {}, which is missing. Install clang-19 again.",
                    settings_.clang.string()));
  }
  return other_reader_.emplace(
      settings_, cache_, identify_compiler(settings_.clang, cache_, settings_.compile_limit / 2));
}

Reading Toolchain::read(const Unit& unit, const sandbox::StopCheck& stop) {
  Builder& clang = reader();
  const bool also_builds = &clang == &builder_;
  const Flavour flavour = also_builds ? Flavour::checked : Flavour::reading;
  const std::string key =
      key_of(unit, Runtime::key_of(clang.compiler(), flavour) + file_identity(settings_.reader));
  if (auto tree = cache_.get(key)) return {std::move(*tree)};
  Compiled made = clang.read(unit, flavour, stop);
  if (made.ending != Compiled::Ending::exhausted) cache_.put(key, made.product);
  return {std::move(made.product), also_builds ? made.paused : nullptr};
}

Build Toolchain::build(const Unit& unit, Flavour flavour, const sandbox::StopCheck& stop,
                       const Reading& reading) {
  const std::string key = key_of(unit, identity(flavour));
  Build build;
  std::optional<std::string> shared_object = cache_.get(key);
  if (!shared_object) {
    runtime(flavour);  // One-time work is not this compilation's time.
    Stopwatch stopwatch;
    Compiled made = builder_.compile(unit, flavour, stop, reading.paused.get());
    build.compile_ms = stopwatch.lap_ms();
    if (made.ending != Compiled::Ending::succeeded) {
      build.diagnostics = std::move(made.diagnostics);
      return build;
    }
    const Scratch scratch;
    write_file(scratch.path() / "module.o", made.product);
    // The linker is called directly, without shared libraries: the runner has them loaded. The
    // list binds every name to the learner's own definition, save operators new and delete.
    const auto& [stubs, support] =
        std::tie(compiler().c_library_stubs, compiler().compiler_library);
    const auto seen =
        builder_.run_tool({binutil("ld"), "-shared", "--eh-frame-hdr", "--dynamic-list-cpp-new",
                           "-z", "noexecstack", "module.o", stubs, support, "-o", "module.so"},
                          scratch.path(), {stubs, support}, stop);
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
  std::vector<std::string> arguments = compile_flags(compiler(), Flavour::checked);
  arguments.insert(arguments.begin(), compiler().path);
  std::ranges::copy(prebuilt->search_flags(), std::back_inserter(arguments));
  arguments.insert(arguments.end(), {"-g2", unit.front().name, "-o", "program"});
  if (!compiler().format_library.empty()) arguments.push_back(compiler().format_library);
  if (compiler().is_clang) arguments.emplace_back("-fstandalone-debug");  // Lets gdb print strings.
  const auto seen = builder_.run_tool(std::move(arguments), folder, {prebuilt->folder()});
  if (!seen.succeeded()) return seen.output;
  fs::permissions(folder / "program", fs::perms::owner_all);
  return std::nullopt;
}

sandbox::Command Toolchain::runner_command(Flavour flavour) {
  const fs::path runner = runtime(flavour)->runner();
  sandbox::Confinement confinement{
      sandbox::Role::solution, builder_.system_files(), {}, settings_.separate_users};
  confinement.readable.push_back(runner);
  return {.arguments = {runner},
          .environment = runner_environment(flavour),
          .confinement = confinement};
}

std::vector<SourceLine> Toolchain::locate(const Module& module,
                                          const std::vector<std::string>& offsets) {
  if (offsets.empty()) return {};
  const Scratch scratch;
  write_file(scratch.path() / "module.so",
             read_bytes(fmt::format("/proc/self/fd/{}", module.file.get())).value_or(""));
  std::vector<std::string> arguments{binutil("addr2line"), "-Cfis", "-e", "module.so"};
  arguments.insert(arguments.end(), offsets.begin(), offsets.end());
  const std::string said = builder_.run_tool(std::move(arguments), scratch.path(), {}).output;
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
