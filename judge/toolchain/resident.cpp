#include "toolchain/resident.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

#include <csignal>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "sandbox/detached.hpp"
#include "sandbox/interrupt.hpp"
#include "toolchain/resident_protocol.hpp"

namespace judge::toolchain {
namespace {

/// One that takes longer to greet has been stopped, and waiting would gain nothing.
constexpr std::chrono::milliseconds greeting_patience(1000);

fs::path folder_of_residents(const Cache& cache) {
  return cache.folder() / "residents";
}

/// Machines may share a home, but not a socket.
std::string this_machine() {
  char name[256] = {};
  gethostname(name, sizeof name - 1);
  return fingerprint({name}).substr(0, 6);
}

ucred peer_of(const Descriptor& connection) {
  ucred peer{};
  socklen_t size = sizeof peer;
  getsockopt(connection.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size);
  return peer;
}

/// Closed unless a process of this user listens there.
Descriptor connect_to(const fs::path& path) {
  // A socket's address holds about 100 bytes, and the cache's path may be longer.
  const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
  sockaddr_un address{.sun_family = AF_UNIX};
  fmt::format("/proc/self/fd/{}", file.get()).copy(address.sun_path, sizeof address.sun_path - 1);
  Descriptor connection(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  const bool is_connected =
      connect(connection.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
  return is_connected && peer_of(connection).uid == geteuid() ? std::move(connection)
                                                              : Descriptor();
}

std::optional<Compiled> compiled_from(const std::vector<std::string_view>& fields) {
  if (fields.size() != 3) return std::nullopt;
  using enum Compiled::Ending;
  return Compiled{fields[0] == resident::succeeded  ? succeeded
                  : fields[0] == resident::rejected ? rejected
                                                    : exhausted,
                  std::string(fields[1]), std::string(fields[2])};
}

/// Nothing if the connection ends or stays silent before the reply.
std::optional<Compiled> converse(const Descriptor& connection, std::string_view request,
                                 std::chrono::milliseconds patience,
                                 const sandbox::StopCheck& stop) {
  constexpr int look_around_ms = 2;
  const Stopwatch waited;
  std::string heard;
  while (waited.elapsed_ms() <
         milliseconds_of(heard.empty() ? greeting_patience : 10 * greeting_patience + patience)) {
    if (sandbox::interrupt_signal() != 0 || (stop && stop())) throw Cancelled();
    const ssize_t sent =
        request.empty() ? 0 : send(connection.get(), request.data(), request.size(), MSG_NOSIGNAL);
    if (sent > 0) request.remove_prefix(sent);
    pollfd watched{connection.get(), static_cast<short>(POLLIN | (request.empty() ? 0 : POLLOUT)),
                   0};
    if (poll(&watched, 1, look_around_ms) <= 0 || watched.revents == POLLOUT) continue;
    char block[1 << 16];
    const ssize_t count = read(connection.get(), block, sizeof block);
    if (count <= 0 || heard.size() > 2 * resident::max_object_bytes) break;
    heard.append(block, count);
    if (const auto reply =
            resident::unpack(std::string_view(heard).substr(resident::greeting.size())))
      return compiled_from(*reply);
  }
  return std::nullopt;
}

}  // namespace

Resident::Resident(const Cache& cache, Flavour flavour, fs::path program,
                   std::vector<std::string> command)
    : folder_(folder_of_residents(cache)),
      // A resident is confined only as well as the judge that started it could confine.
      family_(fmt::format("{}-{}-{}-", name_of(flavour), this_machine(),
                          sandbox::confines_files() ? "confined" : "open")),
      name_(family_ + fingerprint({program.native(), file_identity(program), join(command, "\n")})),
      program_(std::move(program)),
      command_(std::move(command)) {}

std::optional<Compiled> Resident::ask(const Request& request,
                                      const sandbox::StopCheck& stop) const {
  Descriptor connection = connect_to(folder_ / name_);
  if (!connection) return std::nullopt;
  const std::string seconds = std::to_string(request.cpu_limit.count());
  const std::string readable = join({request.readable.begin(), request.readable.end()}, "\n");
  std::vector<std::string_view> fields{request.job, seconds, readable, request.header};
  for (const SourceFile& file : request.unit) fields.insert(fields.end(), {file.name, file.text});
  auto made = converse(connection, resident::pack(fields), 3 * request.cpu_limit, stop);
  if (made && request.job == resident::read_job && made->ending == Compiled::Ending::succeeded)
    made->paused = std::make_shared<Descriptor>(std::move(connection));
  return made;
}

std::optional<Compiled> Resident::resume(const Descriptor& paused, std::chrono::seconds cpu_limit,
                                         const sandbox::StopCheck& stop) {
  auto made = converse(paused, resident::go_on, 3 * cpu_limit, stop);
  // A fork that was reading has kept no diagnostics.
  return made && made->ending != Compiled::Ending::rejected ? made : std::nullopt;
}

void Resident::start() const {
  mkdir(folder_.c_str(), 0700);
  {
    const Descriptor lock(open((folder_ / (name_ + ".lock")).c_str(), O_RDONLY | O_CLOEXEC));
    if (lock && flock(lock.get(), LOCK_SH | LOCK_NB) != 0) return;
  }
  for (const fs::path& path : list_folder(folder_)) {
    const std::string name = path.filename();
    if (name.starts_with(family_) && !name.starts_with(name_)) unlink(path.c_str());
  }
  std::vector<std::string> arguments{program_, "serve", folder_ / name_};
  arguments.insert(arguments.end(), command_.begin(), command_.end());
  sandbox::start_detached(tool_command(std::move(arguments), "/"));
}

std::vector<RunningResident> running_residents(const Cache& cache) {
  std::vector<RunningResident> running;
  for (const fs::path& path : list_folder(folder_of_residents(cache))) {
    const Descriptor connection = connect_to(path);
    if (!connection) continue;
    const pid_t process = peer_of(connection).pid;
    const std::string status = read_bytes(fmt::format("/proc/{}/status", process)).value_or("");
    running.push_back(
        {process, static_cast<std::size_t>(
                      leading_integer(trim(between(status, "\nVmRSS:", "\n"))).value_or(0))});
  }
  return running;
}

std::size_t stop_residents(const Cache& cache) {
  const std::vector<RunningResident> running = running_residents(cache);
  for (const RunningResident& each : running) {
    // One in another container has no id here. It leaves when its socket has gone.
    if (each.process > 0) kill(each.process, SIGKILL);
  }
  std::error_code busy;
  fs::remove_all(folder_of_residents(cache), busy);
  return running.size();
}

}  // namespace judge::toolchain
