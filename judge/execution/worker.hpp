#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "kit/signature.hpp"
#include "runtime/wire.hpp"
#include "sandbox/process.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::execution {

constexpr int stack_mb = 64;
/// Checked frames are many times larger. The smaller stack is filled sooner by an endless
/// recursion.
constexpr int checked_stack_mb = 128;
constexpr int deep_checked_stack_mb = 3072;

/// How a runner is started, beyond its module.
struct Setup {
  int variant = 0;  ///< Chooses among the mutants of one module.
  bool has_deep_stack = false;
  int log = -1;  ///< If set, a descriptor that the runner gets as its number 5.

  int stack_mb_for(toolchain::Flavour flavour) const {
    if (flavour == toolchain::Flavour::optimised) return stack_mb;
    return has_deep_stack ? deep_checked_stack_mb : checked_stack_mb;
  }
};

struct Frame {
  sdk::Message message;
  std::string payload;
  std::int64_t call_nanoseconds;
};

/// True once `bytes` hold a whole frame, or can no longer become one.
bool frame_is_complete(std::string_view bytes);

/// Nothing unless `bytes` are exactly one reply. They come from an untrusted process.
std::optional<Frame> read_frame(std::string bytes);

struct Reply {
  sandbox::Observation seen;
  std::optional<Frame> frame;

  bool is(sdk::Message message) const { return frame && frame->message == message; }
};

/// The reply to one request of a batch.
struct BatchItem {
  sdk::Message message;
  std::string payload;
  judge_coverage_::Note note;
};

/// The payload of a request `batch`.
std::string batch_of(sdk::Message message, std::span<const std::string_view> payloads);

/// Of the first requests of a batch of `most`. Empty unless `reply` is a whole reply to one.
std::vector<BatchItem> items_of(const Reply& reply, std::size_t most);

/// A confined runner process that serves one module.
class Worker {
 public:
  /// None of the module's code runs before the request `load`, so a failure here throws Fault.
  Worker(toolchain::Toolchain& toolchain, const toolchain::Module& module,
         const kit::Signature& signature, const Setup& setup = {});

  /// Starts without a module, so that it can start while that is compiled.
  Worker(toolchain::Toolchain& toolchain, toolchain::Flavour flavour,
         const kit::Signature& signature, const Setup& setup = {});

  /// Once, before the request `load`.
  void supply(const toolchain::Module& module);

  /// After a reply without a frame, the worker is of no further use.
  Reply request(sdk::Message message, std::string_view payload, const sandbox::Limits& limits,
                const sandbox::StopCheck& stop = {}, const sandbox::CpuLimit& cpu_limit = {});

 private:
  Descriptor module_file_;
  std::unique_ptr<sandbox::Process> process_;
};

}  // namespace judge::execution
