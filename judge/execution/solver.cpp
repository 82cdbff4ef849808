#include "execution/solver.hpp"

#include "base/stopwatch.hpp"
#include "base/text.hpp"

namespace judge::execution {
namespace {

using sandbox::Ending;
using sdk::Message;

/// Whatever printed this much before its time ran out spent that time printing.
constexpr std::size_t flood_bytes = 1 << 20;

/// Moves the report of a crash off the end of what the solution printed.
void separate_report(Outcome& outcome) {
  std::string& text = outcome.prints;
  const auto line_with = [&](std::string_view sign) {
    const std::size_t found = text.rfind(sign);
    if (found == std::string::npos) return found;
    // The learner's last line may be unfinished, with the report straight after it.
    const std::size_t line_start = text.rfind('\n', found) + 1;
    for (const char* opener : {"./solution.cpp:", "solution.cpp:", "/usr/"}) {
      const std::size_t start = text.find(opener, line_start);
      if (sign.starts_with(':') && start < found) return start;
    }
    return sign.starts_with(':') || sign.starts_with("ERROR") ? line_start : found;
  };
  const std::string sanitizer_rule = std::string(65, '=') + "\n";
  std::size_t start = text.size();
  for (const char* sign :
       {sdk::stop_marker, ": runtime error: ", ": Assertion ", "AddressSanitizer:DEADLYSIGNAL",
        sanitizer_rule.c_str(), "ERROR: AddressSanitizer"}) {
    start = std::min(start, line_with(sign));
  }
  outcome.report = text.substr(start);
  outcome.print_bytes -= std::min(outcome.print_bytes, outcome.report.size());
  text.resize(start);
}

bool ran_out_of_memory(std::string_view report) {
  return contains(report, "exception std::bad_alloc") ||
         contains(report, "requested allocation size") || contains(report, "out of memory");
}

Verdict verdict_of(const Reply& reply, const Outcome& outcome, bool timed) {
  switch (reply.seen.ending) {
    case Ending::cpu_limit:
      return timed && outcome.print_bytes > flood_bytes ? Verdict::output_limit
                                                        : Verdict::time_limit;
    case Ending::idle_limit:
      return Verdict::time_limit;
    case Ending::memory_limit:
      return Verdict::memory_limit;
    case Ending::output_limit:
      return Verdict::output_limit;
    case Ending::exited:
    case Ending::signalled:
      return ran_out_of_memory(outcome.report) ? Verdict::memory_limit : Verdict::runtime_error;
    case Ending::replied:
      break;
  }
  if (reply.is(Message::too_large)) return Verdict::output_limit;
  if (reply.is(Message::refused) && outcome.while_loading) return Verdict::compile_error;
  return reply.is(Message::done) ? Verdict::accepted : Verdict::runtime_error;
}

}  // namespace

sandbox::Limits Solver::limits() const {
  // Red zones and shadow memory are the sanitizer's, not the learner's.
  const std::size_t memory_mb =
      module_->flavour == toolchain::Flavour::optimised
          ? problem_.memory_limit_mb
          : (4 * problem_.memory_limit_mb) +
                (setup_.stack_mb_for(module_->flavour) * std::size_t{5} / 4);
  return {.idle = problem_.time_limit + std::chrono::seconds(1),
          .memory_kb = std::min(memory_mb, toolchain_.memory_ceiling_mb()) << 10,
          .output_bytes = max_print_bytes};
}

Reply Solver::request(Message message, std::string_view payload,
                      const sandbox::CpuLimit& time_limit, const sandbox::StopCheck& stop,
                      bool& while_loading) {
  try {
    if (!worker_) {
      if (!spare_) spare_.emplace(toolchain_, module_->flavour, problem_.signature, setup_);
      worker_ = std::exchange(spare_, std::nullopt);
      worker_->supply(*module_);
      Reply reply = worker_->request(Message::load, {}, limits(), stop, time_limit);
      while_loading = !reply.is(Message::done);
      if (while_loading) return reply;
    }
    return worker_->request(message, payload, limits(), stop, time_limit);
  } catch (...) {
    restart();
    throw;
  }
}

Batch Solver::call_each(std::span<const std::string_view> inputs,
                        std::chrono::nanoseconds time_limit, const sandbox::StopCheck& stop) {
  bool while_loading = false;
  const Reply reply = request(
      Message::batch, batch_of(Message::call, inputs), [&] { return time_limit; }, stop,
      while_loading);
  Batch batch{items_of(reply, inputs.size()), reply.seen.cpu};
  if (batch.items.empty()) restart();
  return batch;
}

Outcome Solver::call(std::string_view input, std::chrono::nanoseconds time_limit,
                     const sandbox::StopCheck& stop) {
  return call(input, [&] { return time_limit; }, stop);
}

Outcome Solver::call(std::string_view input, const sandbox::CpuLimit& time_limit,
                     const sandbox::StopCheck& stop) {
  Outcome outcome{.module = module_};
  Reply reply = request(Message::call, input, time_limit, stop, outcome.while_loading);
  outcome.ending = reply.seen.ending;
  outcome.code = reply.seen.code;
  outcome.prints = std::move(reply.seen.output);
  outcome.print_bytes = reply.seen.output_bytes;
  outcome.cpu_spent = reply.seen.cpu;
  outcome.memory_kb = reply.seen.peak_memory_kb;
  outcome.time_ms = milliseconds_of(
      reply.frame ? std::chrono::nanoseconds(reply.frame->call_nanoseconds) : reply.seen.cpu);
  if (outcome.ending == Ending::exited || outcome.ending == Ending::signalled) {
    separate_report(outcome);
  }
  outcome.verdict = verdict_of(reply, outcome, module_->flavour == toolchain::Flavour::optimised);
  if (outcome.verdict == Verdict::accepted && reply.frame) {
    outcome.output = std::move(reply.frame->payload);
  } else {
    if (reply.is(Message::refused)) outcome.report = reply.frame.value().payload;
    restart();
  }
  return outcome;
}

}  // namespace judge::execution
