// Loads one solution or spec and serves the judge's requests. The judge builds this file with the
// learner's compiler, once checked and once optimised.
// Usage: runner STACK_MB VARIANT returns|in-place ANSWER_TYPE PARAMETER_TYPE...

#include "runtime/library_checks.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <iostream>

#include "runtime/codec.hpp"
#include "runtime/common_templates.hpp"
#include "runtime/failed_checks.hpp"
#include "runtime/leash.hpp"
#include "runtime/wire.hpp"
#include "sdk/reader.hpp"

#ifdef _GLIBCXX_ASSERTIONS
#include "runtime/small_blocks.hpp"
#endif

JUDGE_COMMON_TEMPLATES_()

namespace judge::sdk {
namespace {

void flush_prints() {
  std::cout.flush();
  std::clog.flush();
  std::fflush(stdout);
}

[[noreturn]] void report_exception() {
  flush_prints();
  if (const std::type_info* type = abi::__cxa_current_exception_type()) {
    const char* what = "";
    try {
      throw;
    } catch (const std::exception& error) {
      what = error.what();
    } catch (const char* text) {
      what = text;
    } catch (const std::string& text) {
      what = text.c_str();
    } catch (...) {
      what = "";
    }
    dprintf(STDERR_FILENO, "\n%sexception %s: %.400s\n", stop_marker,
            abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr), what);
  }
  std::abort();
}

template <class Byte, class Transfer>
void transfer_all(Byte* bytes, std::size_t count, Transfer transfer) {
  while (count > 0) {
    const ssize_t moved = transfer(channel_descriptor, bytes, count);
    if (moved <= 0) _exit(0);
    bytes += moved;
    count -= moved;
  }
}

void send(Message message, std::string_view payload = {}, std::int64_t nanoseconds = 0) {
  flush_prints();
  if (payload.size() > max_payload_bytes) {
    message = Message::too_large;
    payload = {};
  }
  const Header header{message, static_cast<std::uint32_t>(payload.size()), nanoseconds};
  transfer_all(reinterpret_cast<const char*>(&header), sizeof header, ::write);
  transfer_all(payload.data(), payload.size(), ::write);
}

std::int64_t cpu_nanoseconds() {
  timespec now{};
  // Under a timer or `ulimit -t`, the process's clock moves only in ticks of some milliseconds.
  // Reading the thread's clock brings it up to date.
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return (now.tv_sec * 1'000'000'000) + now.tv_nsec;
}

class Server {
 public:
  Server(int count, char** words) : in_place_(std::string_view(words[0]) == "in-place") {
    for (int index = 2; index < count; ++index) codecs_.push_back(codec_for(words[index]));
    codecs_.push_back(codec_for(words[1]));
  }

  [[noreturn]] void serve() {
    send(Message::done);
    for (;;) {
      Header header;
      transfer_all(reinterpret_cast<char*>(&header), sizeof header, ::read);
      std::string payload(header.payload_bytes, '\0');
      transfer_all(payload.data(), payload.size(), ::read);
      if (header.message == Message::load) {
        load();
      } else if (header.message == Message::batch) {
        answer_batch(payload);
      } else {
        std::string reply;
        std::int64_t nanoseconds = 0;
        const Message outcome = answer(header.message, payload, reply, &nanoseconds);
        // Only now: destroying a damaged result must count against this case, not the next.
        send(outcome, reply, nanoseconds);
      }
    }
  }

 private:
  using SolutionEntry = void (*)(void** arguments, void* result);
  using SpecEntry = Message (*)(Message request, void** arguments, std::string& reply);
  using NoteEntry = void (*)(judge_coverage_::Note* note);

  void load() {
    void* module = dlopen(module_path, RTLD_NOW);
    entry_ = module == nullptr ? nullptr : dlsym(module, "judge_entry_");
    if (entry_ == nullptr) {
      send(Message::refused, dlerror());
    } else {
      note_entry_ = static_cast<NoteEntry*>(dlsym(module, "judge_note_"));
      send(Message::done);
    }
  }

  /// Stops early so that the limits of one call also fit a batch. The judge sends the rest again.
  void answer_batch(std::string_view payloads) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t enough_bytes = 1 << 20;
    const Clock::time_point enough_time = Clock::now() + std::chrono::milliseconds(20);
    const auto request = static_cast<Message>(payloads[0]);
    payloads.remove_prefix(1);
    std::string items;
    std::string reply;
    do {
      const std::size_t end = payloads.find('\n');
      Item item;
      reply.clear();
      try {
        item.message = answer(request, payloads.substr(0, end), reply, nullptr);
      } catch (const judge_coverage_::OutOfSteps&) {
        item.message = Message::refused;
      }
      if (note_entry_ != nullptr) (*note_entry_)(&item.note);
      item.payload_bytes = static_cast<std::uint32_t>(reply.size());
      items.append(reinterpret_cast<const char*>(&item), sizeof item).append(reply);
      payloads.remove_prefix(end + 1);
    } while (!payloads.empty() && items.size() < enough_bytes && Clock::now() < enough_time);
    send(Message::done, items);
  }

  /// Reading the processor's clock takes longer than a small call, so a batch is not timed.
  Message answer(Message request, std::string_view payload, std::string& reply,
                 std::int64_t* nanoseconds) {
    const bool typed = request == Message::call || request == Message::validate ||
                       request == Message::weigh || request == Message::check;
    Objects objects(codecs_.size());
    std::size_t index = 0;
    for (const Value& value : parse(payload).items) {
      const Codec codec = typed ? codecs_[index++] : codec_for("long long");
      codec.construct(objects.add_storage(codec), value);
    }
    if (request != Message::call)
      return (*static_cast<SpecEntry*>(entry_))(request, objects.pointers(), reply);
    void* result = in_place_ ? objects.pointers()[0] : objects.add_storage(codecs_.back());
    fill_bytes_left = fill_allowance_bytes;
    const std::int64_t start = nanoseconds == nullptr ? 0 : cpu_nanoseconds();
    try {
      (*static_cast<SolutionEntry*>(entry_))(objects.pointers(), result);
    } catch (const judge_coverage_::OutOfSteps&) {
      if (!in_place_) objects.drop_last();
      throw;
    }
    if (nanoseconds != nullptr) *nanoseconds = cpu_nanoseconds() - start;
    codecs_.back().encode(result, reply);
    return Message::done;
  }

  bool in_place_;
  std::vector<Codec> codecs_;  ///< The parameters, then the answer.
  void* entry_ = nullptr;
  NoteEntry* note_entry_ = nullptr;
};

}  // namespace
}  // namespace judge::sdk

// The sanitizers call these before they report, so that a last unfinished line is still shown.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" void __asan_on_error() {
  fflush_unlocked(stdout);
}
extern "C" void __ubsan_on_report() {
  fflush_unlocked(stdout);
}
// NOLINTEND(bugprone-reserved-identifier)

#ifdef _GLIBCXX_ASSERTIONS
// Taking cout off stdout would leave its prints in a buffer that a crash loses.
bool std::ios_base::sync_with_stdio(bool /*wanted*/) {
  return true;
}
#endif

int main(int count, char** words) {
  judge::sdk::put_on_leash();
  std::set_terminate(judge::sdk::report_exception);
  static char print_buffer[1 << 16];
#ifdef _GLIBCXX_ASSERTIONS
  setvbuf(stdout, print_buffer, _IOLBF, sizeof print_buffer);
  judge::small_blocks::open_arena();
#else
  setvbuf(stdout, print_buffer, _IOFBF, sizeof print_buffer);
  mallopt(M_ARENA_MAX, 1);
#endif
  // A thread's stack has the size asked for, whatever the user's `ulimit -s` allows.
  judge::sdk::Server server(count - 3, words + 3);
  judge_variant_ = static_cast<int>(std::strtol(words[2], nullptr, 10));
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::strtoul(words[1], nullptr, 10) << 20);
  // A huge frame must land in the guard. Probing it on every call would fail a right file.
  pthread_attr_setguardsize(&attributes, std::size_t{4} << 30);
  pthread_t thread{};
  const auto serve = [](void* self) -> void* { static_cast<judge::sdk::Server*>(self)->serve(); };
  if (pthread_create(&thread, &attributes, serve, &server) != 0) {
    std::fputs("cannot start the solution's thread\n", stderr);
    return 1;
  }
  pthread_join(thread, nullptr);
}
