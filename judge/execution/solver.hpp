#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "execution/verdict.hpp"
#include "execution/worker.hpp"
#include "kit/problem.hpp"

namespace judge::execution {

/// What a solution may print in one case.
constexpr std::size_t max_print_bytes = std::size_t{32} << 20;

/// How one call of a solution went.
struct Outcome {
  /// `accepted` means only that it returned; whether the answer is right is decided later.
  Verdict verdict = Verdict::accepted;
  std::optional<std::string> output;
  std::string prints;
  std::size_t print_bytes = 0;
  std::string report;  ///< What the sanitizer, the runner or the loader said when it stopped.
  sandbox::Ending ending = sandbox::Ending::replied;
  int code = 0;  ///< The exit status or the signal.
  bool while_loading = false;
  double time_ms = 0;                    ///< The call alone.
  std::chrono::nanoseconds cpu_spent{};  ///< With decoding and encoding.
  std::size_t memory_kb = 0;
  std::shared_ptr<const toolchain::Module> module;

  /// Only the checked build can tell.
  bool overflowed_stack() const { return contains(report, "AddressSanitizer: stack-overflow"); }
};

/// How many calls at once went.
struct Batch {
  /// For the first inputs. None if any call did not return, and then only single calls can tell
  /// why.
  std::vector<BatchItem> items;
  std::chrono::nanoseconds cpu_spent{};
};

/// Calls one build of a solution, case after case in one process, as LeetCode does.
class Solver {
 public:
  Solver(toolchain::Toolchain& toolchain, const kit::Problem& problem,
         std::shared_ptr<const toolchain::Module> module, const Setup& setup = {})
      : toolchain_(toolchain), problem_(problem), module_(std::move(module)), setup_(setup) {}

  Outcome call(std::string_view input, std::chrono::nanoseconds time_limit,
               const sandbox::StopCheck& stop = {});

  Outcome call(std::string_view input, const sandbox::CpuLimit& time_limit,
               const sandbox::StopCheck& stop);

  /// The limits hold for the batch as a whole.
  Batch call_each(std::span<const std::string_view> inputs, std::chrono::nanoseconds time_limit,
                  const sandbox::StopCheck& stop = {});

  /// For the next process that it needs. That one has no module yet, and the same setup.
  void adopt(Worker started) { spare_ = std::move(started); }

  /// True if the next call will be the first of its process.
  bool fresh() const { return !worker_; }
  void restart() { worker_.reset(); }

 private:
  sandbox::Limits limits() const;
  Reply request(sdk::Message message, std::string_view payload, const sandbox::CpuLimit& time_limit,
                const sandbox::StopCheck& stop, bool& while_loading);

  toolchain::Toolchain& toolchain_;
  const kit::Problem& problem_;
  std::shared_ptr<const toolchain::Module> module_;
  Setup setup_;
  std::optional<Worker> spare_;
  std::optional<Worker> worker_;
};

}  // namespace judge::execution
