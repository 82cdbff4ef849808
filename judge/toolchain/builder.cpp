#include "toolchain/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/error.hpp"
#include "base/text.hpp"
#include "toolchain/resident_protocol.hpp"

namespace judge::toolchain {
namespace {

using sandbox::Ending;

constexpr std::string_view list_node_header = "sdk/list_node.hpp";
constexpr std::size_t max_tree_bytes = std::size_t{64} << 20;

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

bool is_exhausted(const sandbox::Observation& seen) {
  for (const char* sign : {"out of memory", "memory exhausted", "CPU time limit exceeded",
                           "File size limit exceeded", "File too large", "std::bad_alloc"}) {
    if (contains(seen.output, sign)) return true;
  }
  // Clang catches the signal, and ends with the status that a shell would give it.
  const int signal = seen.ending == Ending::exited ? seen.code - 128 : seen.code;
  return seen.ending == Ending::cpu_limit || seen.ending == Ending::output_limit ||
         signal == SIGXFSZ || contains(seen.output, fmt::format("exit code {} ", 128 + SIGXFSZ));
}

bool blames_source(std::string_view said) {
  return (contains(said, "error: ") || contains(said, "Error: ")) &&
         !contains(said, "No space left on device") && !contains(said, "cannot execute");
}

/// As after an upgrade of the system's headers.
bool header_is_stale(std::string_view said) {
  return contains(said, "fatal error: ") && contains(said, "prelude.hpp.gch");
}

std::chrono::seconds whole_seconds(std::chrono::milliseconds time) {
  return std::chrono::ceil<std::chrono::seconds>(time);
}

}  // namespace

Builder::Builder(const Settings& settings, const Cache& cache, Compiler compiler)
    : settings_(settings),
      cache_(cache),
      compiler_(std::move(compiler)),
      // Not all of /usr: an installed kit lives under /usr/share or /usr/local/share.
      system_files_{"/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/bin",
                    "/lib",     "/lib64",     "/bin",         "/etc/ld.so.cache"} {
  std::error_code absent;
  is_own_clang_ = fs::equivalent(compiler_.path, settings.clang, absent);
  if (is_own_clang_) compiler_.path = settings.clang;
  system_files_.insert(system_files_.end(), compiler_.own_files.begin(), compiler_.own_files.end());
  refuse_exposed(settings.secrets, system_files_);
}

std::shared_ptr<const Runtime> Builder::runtime(Flavour flavour) {
  Slot& slot = slots_[static_cast<int>(flavour)];
  const std::scoped_lock lock(slot.mutex);
  if (!slot.runtime || !slot.runtime->intact()) {
    // A prepared one that has failed us may be beyond our power to remove.
    const Cache cache = slot.runtime ? Cache(cache_.folder()) : cache_;
    slot.runtime = std::make_shared<Runtime>(compiler_, flavour, cache, settings_.progress);
  }
  return slot.runtime;
}

sandbox::Observation Builder::run_tool(std::vector<std::string> arguments, const fs::path& folder,
                                       std::vector<fs::path> also_readable,
                                       const sandbox::StopCheck& stop) const {
  sandbox::Command command = tool_command(std::move(arguments), folder);
  also_readable.insert(also_readable.end(), system_files_.begin(), system_files_.end());
  command.confinement = {sandbox::Role::tool,
                         std::move(also_readable),
                         {folder, "/dev/null"},
                         settings_.separate_users};
  command.address_space_bytes = resident::max_address_space_bytes;
  command.file_bytes = resident::max_object_bytes;
  const auto limit = settings_.compile_limit;
  command.cpu_seconds = static_cast<int>(whole_seconds(limit).count()) + 1;
  const bool prints_tree = command.arguments.front() == settings_.reader;
  sandbox::Limits limits{.cpu = limit, .idle = 3 * limit, .output_bytes = max_tree_bytes};
  if (prints_tree) limits.kept_bytes = max_tree_bytes;
  return sandbox::run(command, limits, stop);
}

Compiled Builder::compile(const Unit& unit, Flavour flavour, const sandbox::StopCheck& stop,
                          const Descriptor* paused) {
  if (paused != nullptr) {
    if (auto made = Resident::resume(*paused, whole_seconds(settings_.compile_limit), stop))
      return std::move(*made);
  }
  return work_with_either_list_node({resident::compile_job, unit, flavour}, stop);
}

Compiled Builder::read(const Unit& unit, Flavour flavour, const sandbox::StopCheck& stop) {
  return work_with_either_list_node({resident::read_job, unit, flavour}, stop);
}

/// ListNode is predefined unless the file has its own, which only the compiler can tell.
Compiled Builder::work_with_either_list_node(Job job, const sandbox::StopCheck& stop) {
  if (std::ranges::none_of(job.unit,
                           [](const SourceFile& file) { return contains(file.text, "ListNode"); }))
    return work(job, stop);
  job.header = list_node_header;
  Compiled with_ours = work(job, stop);
  if (with_ours.ending != Compiled::Ending::rejected) return with_ours;
  job.header = {};
  Compiled without = work(job, stop);
  const bool clashed = contains(with_ours.diagnostics, list_node_header) &&
                       contains(with_ours.diagnostics, "note: previous");
  return without.ending == Compiled::Ending::succeeded || clashed ? without : with_ours;
}

std::vector<std::string> Builder::command_for(Flavour flavour, const Runtime& prebuilt) const {
  std::vector<std::string> command = compile_flags(compiler_, flavour);
  command.insert(command.begin(), compiler_.path);
  std::ranges::copy(prebuilt.include_flags(), std::back_inserter(command));
  command.emplace_back("-c");
  return command;
}

std::optional<Resident> Builder::resident_for(Flavour flavour, const Runtime& prebuilt) const {
  if (!is_own_clang_ || !settings_.resident || settings_.separate_users) return std::nullopt;
  std::vector<std::string> command = command_for(flavour, prebuilt);
  command.push_back(prebuilt.warm_up_file());
  return Resident(cache_, flavour, settings_.reader, std::move(command));
}

Compiled Builder::work(const Job& job, const sandbox::StopCheck& stop) {
  for (int attempts_left = 3;; --attempts_left) {
    const auto prebuilt = runtime(job.flavour);
    const std::optional<Resident> warm = resident_for(job.flavour, *prebuilt);
    if (warm) {
      Resident::Request request{job.kind, job.unit, "", system_files_,
                                whole_seconds(settings_.compile_limit)};
      if (!job.header.empty()) request.header = prebuilt->folder() / job.header;
      request.readable.push_back(prebuilt->folder());
      auto made = warm->ask(request, stop);
      if (made && (made->ending == Compiled::Ending::succeeded ||
                   (prebuilt->intact() && !header_is_stale(made->diagnostics)))) {
        return std::move(*made);
      }
    }
    std::optional<Compiled> made = work_alone(job, *prebuilt, attempts_left > 0, stop);
    if (!made) continue;
    // Only now, since warming up would have slowed this job.
    if (warm) warm->start();
    return std::move(*made);
  }
}

std::optional<Compiled> Builder::work_alone(const Job& job, const Runtime& prebuilt, bool may_retry,
                                            const sandbox::StopCheck& stop) const {
  using enum Compiled::Ending;
  const bool reads = job.kind == resident::read_job;
  const Scratch scratch;
  for (const SourceFile& file : job.unit) write_file(scratch.path() / file.name, file.text);
  std::vector<std::string> command = command_for(job.flavour, prebuilt);
  if (reads) command.insert(command.begin(), {settings_.reader, "read"});
  if (!job.header.empty())
    command.insert(command.end(), {"-include", prebuilt.folder() / job.header});
  command.insert(command.end(), {"-o", "module.o", job.unit.front().name});
  auto seen =
      run_tool(std::move(command), scratch.path(), {prebuilt.folder(), settings_.reader}, stop);

  const bool has_errors = seen.ending == Ending::exited && seen.code == 1;
  if (reads && (seen.succeeded() || has_errors) && seen.output.starts_with('{'))
    return Compiled{has_errors ? rejected : succeeded, "", std::move(seen.output)};
  if (seen.succeeded()) {
    if (auto object = read_bytes(scratch.path() / "module.o"))
      return Compiled{.product = std::move(*object)};
    throw Fault(
        fmt::format("The compiler {} wrote no output. Reinstall it or name another in JUDGE_CXX.",
                    compiler_.path.string()));
  }
  if (header_is_stale(seen.output)) prebuilt.discard();
  if (prebuilt.intact()) {
    // A file that makes the reader crash is one that cannot be read.
    if (is_exhausted(seen) || (reads && seen.ending == Ending::signalled))
      return Compiled{exhausted};
    if (!reads && has_errors && blames_source(seen.output))
      return Compiled{rejected, std::move(seen.output)};
  } else if (may_retry) {
    return std::nullopt;
  }
  if (reads) {
    throw Fault(
        fmt::format("{}, which reads C++ for the judge, {}\nBuild or install the judge again.",
                    settings_.reader.string(), describe_ending(seen)));
  }
  throw Fault(fmt::format(
      "The compiler {} {}\nTry again; if it repeats, reinstall it or name another in JUDGE_CXX.",
      compiler_.path.string(), describe_ending(seen)));
}

}  // namespace judge::toolchain
