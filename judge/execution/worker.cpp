#include "execution/worker.hpp"

#include <cstring>

#include "base/error.hpp"

namespace judge::execution {
namespace {

using sdk::Header;
using sdk::Message;

Header header_of(std::string_view bytes) {
  Header header;
  std::memcpy(&header, bytes.data(), sizeof header);
  return header;
}

std::string request_bytes(Message message, std::string_view payload) {
  const Header header{message, static_cast<std::uint32_t>(payload.size())};
  return std::string(reinterpret_cast<const char*>(&header), sizeof header).append(payload);
}

std::vector<std::string> runner_arguments(toolchain::Flavour flavour,
                                          const kit::Signature& signature, const Setup& setup) {
  std::vector<std::string> arguments{
      std::to_string(setup.stack_mb_for(flavour)), std::to_string(setup.variant),
      signature.result ? "returns" : "in-place", signature.answer_type().name()};
  for (const kit::Parameter& parameter : signature.parameters) {
    arguments.push_back(parameter.type.name());
  }
  return arguments;
}

}  // namespace

bool frame_is_complete(std::string_view bytes) {
  if (bytes.size() < sizeof(Header)) return false;
  const std::size_t promised = header_of(bytes).payload_bytes;
  return promised > sdk::max_payload_bytes || bytes.size() >= sizeof(Header) + promised;
}

std::optional<Frame> read_frame(std::string bytes) {
  if (bytes.size() < sizeof(Header)) return std::nullopt;
  const Header header = header_of(bytes);
  if (header.message < Message::done || header.message > Message::too_large ||
      header.call_nanoseconds < 0 || bytes.size() != sizeof header + header.payload_bytes) {
    return std::nullopt;
  }
  bytes.erase(0, sizeof header);
  return Frame{header.message, std::move(bytes), header.call_nanoseconds};
}

std::string batch_of(Message message, std::span<const std::string_view> payloads) {
  std::string batch(1, static_cast<char>(message));
  for (const std::string_view payload : payloads) batch.append(payload) += '\n';
  return batch;
}

std::vector<BatchItem> items_of(const Reply& reply, std::size_t most) {
  if (!reply.is(Message::done)) return {};
  std::vector<BatchItem> items;
  items.reserve(most);
  for (std::string_view rest = reply.frame.value().payload; !rest.empty();) {
    sdk::Item item;
    if (rest.size() < sizeof item || items.size() == most) return {};
    std::memcpy(&item, rest.data(), sizeof item);
    rest.remove_prefix(sizeof item);
    if (rest.size() < item.payload_bytes) return {};
    items.push_back({item.message, std::string(rest.substr(0, item.payload_bytes)), item.note});
    rest.remove_prefix(item.payload_bytes);
  }
  return items;
}

Worker::Worker(toolchain::Toolchain& toolchain, const toolchain::Module& module,
               const kit::Signature& signature, const Setup& setup)
    : Worker(toolchain, module.flavour, signature, setup) {
  supply(module);
}

void Worker::supply(const toolchain::Module& module) {
  sandbox::fill_memory_file(module_file_, module.file);
}

Worker::Worker(toolchain::Toolchain& toolchain, toolchain::Flavour flavour,
               const kit::Signature& signature, const Setup& setup)
    : module_file_(sandbox::empty_memory_file()) {
  // The cache, and the runner with it, may be deleted at any moment.
  for (int attempts_left = 3;; --attempts_left) {
    sandbox::Command command = toolchain.runner_command(flavour);
    command.descriptors.push_back(module_file_.get());
    if (setup.log >= 0) command.descriptors.push_back(setup.log);
    for (std::string& argument : runner_arguments(flavour, signature, setup)) {
      command.arguments.push_back(std::move(argument));
    }
    try {
      process_ = std::make_unique<sandbox::Process>(command);
      const auto patience = std::chrono::seconds(20);
      const auto seen = process_->exchange({}, frame_is_complete, {patience, patience});
      if (seen.ending == sandbox::Ending::replied) return;
      throw Fault("The judge's runner " + toolchain::describe_ending(seen) +
                  "\nThe sanitizers need /proc, and no limit on address space (`ulimit -v`).");
    } catch (const Fault&) {
      if (attempts_left == 0) throw;
    }
  }
}

Reply Worker::request(Message message, std::string_view payload, const sandbox::Limits& limits,
                      const sandbox::StopCheck& stop, const sandbox::CpuLimit& cpu_limit) {
  Reply reply{process_->exchange(request_bytes(message, payload), frame_is_complete, limits, stop,
                                 cpu_limit)};
  if (reply.seen.ending == sandbox::Ending::replied) {
    reply.frame = read_frame(std::move(reply.seen.reply));
  }
  return reply;
}

}  // namespace judge::execution
