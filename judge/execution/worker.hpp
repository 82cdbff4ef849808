#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "kit/signature.hpp"
#include "runtime/wire.hpp"
#include "sandbox/process.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::execution {

constexpr int stack_mb = 64;
constexpr int sanitized_stack_mb = 256;  ///< Their frames are several times larger.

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

/// A confined runner process that serves one module.
class Worker {
 public:
  /// None of the module's code runs before the request `load`, so a failure here throws Fault.
  Worker(toolchain::Toolchain& toolchain, const toolchain::Module& module,
         const kit::Signature& signature);

  /// After a reply without a frame, the worker is of no further use.
  Reply request(sdk::Message message, std::string_view payload, const sandbox::Limits& limits,
                const sandbox::StopCheck& stop = {});

 private:
  std::unique_ptr<sandbox::Process> process_;
};

/// The runner's arguments, after its own path.
std::vector<std::string> runner_arguments(toolchain::Flavour flavour,
                                          const kit::Signature& signature);

/// The bytes of one request.
std::string request_bytes(sdk::Message message, std::string_view payload);

}  // namespace judge::execution
