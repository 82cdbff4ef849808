#include "frontend/listener.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <csignal>

#include "base/files.hpp"
#include "base/text.hpp"
#include "frontend/fork_memory.hpp"
#include "sandbox/file_rules.hpp"
#include "sandbox/syscall_filter.hpp"
#include "toolchain/resident_protocol.hpp"

namespace judge::frontend {
namespace {

namespace resident = toolchain::resident;

constexpr int connection = 3;
std::string socket_name;
std::string exhausted_reply;

void send_all(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = write(connection, bytes.data(), bytes.size());
    if (sent <= 0) _exit(1);
    bytes.remove_prefix(sent);
  }
}

Descriptor listen_on_socket() {
  Descriptor listener(socket(AF_UNIX, SOCK_STREAM, 0));
  sockaddr_un address{.sun_family = AF_UNIX};
  socket_name.copy(address.sun_path, sizeof address.sun_path - 1);
  unlink(socket_name.c_str());
  umask(077);
  if (bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
      listen(listener.get(), SOMAXCONN) != 0) {
    _exit(1);
  }
  return listener;
}

bool is_own_user(const Descriptor& peer) {
  ucred credentials{};
  socklen_t size = sizeof credentials;
  return getsockopt(peer.get(), SOL_SOCKET, SO_PEERCRED, &credentials, &size) == 0 &&
         credentials.uid == geteuid();
}

/// Whoever asks for more than the user is allowed gets no reply, and compiles by itself.
void set_limit(int resource, rlim_t soft, rlim_t hard) {
  const rlimit limit{soft, hard};
  if (setrlimit(resource, &limit) != 0) _exit(1);
}

/// Any event on the connection from now on is the judge hanging up, and the signal ends the job.
void die_with_connection() {
  fcntl(connection, F_SETOWN, getpid());
  fcntl(connection, F_SETFL, O_ASYNC);
  pollfd watched{connection, POLLIN, 0};
  if (poll(&watched, 1, 0) != 0) _exit(1);
}

Job take_job(sandbox::SyscallFilter& filter) {
  send_all(resident::greeting);
  std::string bytes;
  while (!resident::unpack(bytes)) {
    char block[1 << 16];
    const ssize_t count = read(connection, block, sizeof block);
    if (count <= 0) _exit(1);
    bytes.append(block, count);
  }
  const std::vector<std::string_view> fields = resident::unpack(bytes).value();
  Job job{.only_reads = fields.at(0) == resident::read_job, .header = std::string(fields.at(3))};
  for (std::size_t at = 4; at + 1 < fields.size(); at += 2)
    job.files.emplace_back(fields[at], fields[at + 1]);

  die_with_connection();
  std::signal(SIGXCPU, [](int /*signal*/) {
    send_all(exhausted_reply);
    _exit(0);
  });
  const rlim_t seconds = leading_integer(fields.at(1)).value_or(0);
  set_limit(RLIMIT_CPU, seconds, seconds + 1);
  set_limit(RLIMIT_AS, resident::max_address_space_bytes, resident::max_address_space_bytes);
  const std::vector<std::string_view> paths = split(fields.at(2), '\n');
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
      !sandbox::FileRules({.readable = {paths.begin(), paths.end()}}).enforce() ||
      !filter.enforce()) {
    _exit(1);
  }
  return job;
}

}  // namespace

void become_resident(const std::string& socket) {
  const fs::path path = socket;
  socket_name = path.filename();
  if (chdir(path.parent_path().c_str()) != 0) _exit(1);
  // It has the connection's number, so that no job keeps the lock.
  const int lock = open((socket_name + ".lock").c_str(), O_RDWR | O_CREAT, 0600);
  if (lock != connection || flock(lock, LOCK_EX | LOCK_NB) != 0) _exit(0);
}

Job await_job() {
  constexpr std::chrono::milliseconds look_around(1000);
  exhausted_reply = resident::pack({resident::exhausted, "", ""});
  sandbox::SyscallFilter filter(sandbox::Role::solution);
  std::signal(SIGCHLD, SIG_IGN);
  prepare_memory_for_forks();
  Descriptor listener = listen_on_socket();
  for (std::chrono::milliseconds idle{}; idle < resident::idle_limit;) {
    pollfd watched{listener.get(), POLLIN, 0};
    if (poll(&watched, 1, look_around.count()) <= 0) {
      if (access(socket_name.c_str(), F_OK) != 0) break;
      idle += look_around;
      continue;
    }
    idle = {};
    const Descriptor peer(accept(listener.get(), nullptr, nullptr));
    if (!is_own_user(peer) || fork() != 0) continue;
    listener = Descriptor();
    dup2(peer.get(), connection);
    return take_job(filter);
  }
  unlink(socket_name.c_str());
  unlink((socket_name + ".lock").c_str());
  _exit(0);
}

void send_tree(std::string_view tree) {
  std::signal(SIGIO, SIG_IGN);
  send_all(resident::pack({resident::succeeded, "", tree}));
  char wish = 0;
  if (read(connection, &wish, 1) != 1) _exit(0);
  std::signal(SIGIO, SIG_DFL);
  send_all(resident::greeting);
}

void finish_job(std::string_view ending, std::string_view diagnostics, std::string_view product) {
  std::signal(SIGIO, SIG_IGN);
  send_all(resident::pack({ending, diagnostics, product}));
  _exit(0);
}

}  // namespace judge::frontend
