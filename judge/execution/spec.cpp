#include "execution/spec.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/cases.hpp"
#include "kit/notation.hpp"
#include "sdk/reader.hpp"
#include "source/glue.hpp"

namespace judge::execution {
namespace {

using sdk::Message;

constexpr sandbox::Limits spec_limits{.cpu = std::chrono::seconds(20),
                                      .idle = std::chrono::seconds(20),
                                      .memory_kb = std::size_t{4} << 20,
                                      .output_bytes = std::size_t{64} << 20};

std::string_view function_for(Message message) {
  constexpr std::string_view functions[] = {
      "", "", "validate", "check", "generate", "random_input", "growth_input"};
  return message == Message::weigh ? "validate or plain_steps"
                                   : functions[static_cast<int>(message)];
}

bool may_refuse(Message message) {
  return message == Message::validate || message == Message::weigh || message == Message::check;
}

std::string with_answer(std::string_view input, std::string_view answer) {
  input.remove_suffix(1);
  return fmt::format("{},{}]", input, answer);
}

std::optional<std::string> refusal(const Frame& frame) {
  if (frame.message != Message::refused) return std::nullopt;
  return shorten(frame.payload, 400);
}

}  // namespace

Spec::Spec(toolchain::Toolchain& toolchain, const kit::Problem& problem)
    : toolchain_(toolchain), problem_(problem) {
  if (!problem.handout.empty()) handed_out_ = kit::load_cases(problem);
}

const kit::Case* Spec::handed_out(std::string_view input) const {
  const auto found = std::ranges::find(handed_out_, input, &kit::Case::input);
  return found == handed_out_.end() ? nullptr : &*found;
}

void Spec::prepare() {
  const std::scoped_lock lock(mutex_);
  if (!worker_ && problem_.handout.empty()) start();
}

void Spec::start() {
  const fs::path path = problem_.file("spec.cpp");
  toolchain::Unit unit = source::spec_unit(problem_.signature, kit::read_kit_text(path));
  unit.push_back({"checker.hpp", problem_.public_checker()});
  const toolchain::Build build = toolchain_.build(unit, toolchain::Flavour::optimised);
  if (!build.module) {
    throw Fault(fmt::format(
        "{} does not compile:\n{}Correct it. `validate` and `check` take the parameters of {}.",
        path.string(), indent(shorten(build.diagnostics, 3000)), problem_.signature.text()));
  }
  Worker worker(toolchain_, *build.module, problem_.signature);
  const Reply reply = worker.request(Message::load, {}, spec_limits);
  if (!reply.is(Message::done)) {
    throw Fault(fmt::format("{} does not load: {}", path.string(),
                            reply.frame ? reply.frame->payload : reply.seen.output));
  }
  worker_ = std::move(worker);
}

Frame Spec::ask(Message message, std::string_view payload) {
  const std::scoped_lock lock(mutex_);
  if (!worker_) start();
  // Out of its place while it works, so that a failure leaves no half-used process behind.
  Worker worker = std::exchange(worker_, std::nullopt).value();
  Reply reply = worker.request(message, payload, spec_limits);
  const std::string path = problem_.file("spec.cpp");
  if (!reply.frame || reply.frame->message == Message::too_large) {
    throw Fault(fmt::format("{}: correct its function {}. Given {}, it {}", path,
                            function_for(message), shorten(payload, 200),
                            toolchain::describe_ending(reply.seen)));
  }
  worker_ = std::move(worker);
  if (reply.is(Message::refused) && !may_refuse(message)) {
    throw Fault(fmt::format("{}: while making inputs: {}.", path, reply.frame->payload));
  }
  if (reply.is(Message::unsupported) && message == Message::check &&
      problem_.comparison == kit::Comparison::checker) {
    throw Fault(path + " needs a function `check`, since the comparison is \"checker\".");
  }
  return std::move(*reply.frame);
}

std::vector<Frame> Spec::ask_each(Message message, const std::vector<std::string>& payloads) {
  constexpr std::size_t batch_size = 512;
  const std::vector<std::string_view> all(payloads.begin(), payloads.end());
  std::vector<Frame> frames;
  frames.reserve(all.size());
  while (frames.size() < all.size()) {
    const auto batch =
        std::span(all).subspan(frames.size(), std::min(batch_size, all.size() - frames.size()));
    std::vector<BatchItem> items;
    {
      const std::scoped_lock lock(mutex_);
      if (!worker_) start();
      Worker worker = std::exchange(worker_, std::nullopt).value();
      items = items_of(worker.request(Message::batch, batch_of(message, batch), spec_limits),
                       batch.size());
      if (!items.empty()) worker_ = std::move(worker);
    }
    const auto is_sound = [&](const BatchItem& item) {
      return item.message == Message::done ||
             (item.message == Message::refused && may_refuse(message));
    };
    if (items.empty() || !std::ranges::all_of(items, is_sound)) {
      // One at a time, to name the payload at fault.
      for (const std::string_view payload : batch) frames.push_back(ask(message, payload));
      continue;
    }
    for (BatchItem& item : items) frames.push_back({item.message, std::move(item.payload), 0});
  }
  return frames;
}

std::string Spec::typed_input(std::string_view text, std::string_view function) const {
  try {
    return kit::parse_input(text.substr(1, text.size() - 2), problem_.signature);
  } catch (const InputError& error) {
    throw Fault(fmt::format("{}: {} made an input that does not fit the signature. {}",
                            problem_.file("spec.cpp").string(), function, error.what()));
  }
}

std::optional<std::string> Spec::violation(std::string_view input) {
  if (!problem_.handout.empty()) {
    return handed_out(input) != nullptr
               ? std::nullopt
               : std::optional<std::string>("it is not one of the handout's cases");
  }
  return refusal(ask(Message::validate, input));
}

std::vector<Bound> Spec::bounds(std::string_view input) {
  const Frame frame = ask(Message::validate, input);
  std::vector<Bound> bounds;
  if (frame.message != Message::done) return bounds;
  for (const std::string_view line : split(frame.payload, '\n')) {
    const std::vector<sdk::Value> fields = sdk::parse(line).items;
    bounds.push_back({fields[0].text, fields[1].number, fields[2].number, fields[3].number != 0,
                      fields[4].number != 0});
  }
  return bounds;
}

std::optional<std::string> Spec::broken_rule(std::string_view input, std::string_view answer) {
  if (!problem_.handout.empty()) {
    const kit::Case* known = handed_out(input);
    if (!fs::exists(problem_.file("spec.cpp")) ||
        (known != nullptr && known->answer->text == answer))
      return std::nullopt;
  }
  return refusal(ask(Message::check, with_answer(input, answer)));
}

std::vector<bool> Spec::accepts_each(
    const std::vector<std::pair<std::string_view, std::string_view>>& answered) {
  std::vector<std::string> payloads;
  payloads.reserve(answered.size());
  for (const auto& [input, answer] : answered) payloads.push_back(with_answer(input, answer));
  std::vector<bool> accepted;
  for (const Frame& frame : ask_each(Message::check, payloads))
    accepted.push_back(frame.message == Message::done);
  return accepted;
}

std::vector<Weight> Spec::weigh(const std::vector<std::string>& inputs) {
  std::vector<Weight> weights;
  for (const Frame& frame : ask_each(Message::weigh, inputs)) {
    const bool is_valid = frame.message == Message::done;
    weights.push_back({is_valid, is_valid ? leading_integer(frame.payload) : std::nullopt});
  }
  return weights;
}

std::vector<std::string> Spec::random_inputs(const std::vector<int>& seeds, int size) {
  std::vector<std::string> payloads;
  payloads.reserve(seeds.size());
  for (const int seed : seeds) payloads.push_back(fmt::format("[{},{}]", seed, size));
  std::vector<std::string> inputs;
  for (const Frame& frame : ask_each(Message::random_input, payloads))
    inputs.push_back(typed_input(frame.payload, "random_input"));
  return inputs;
}

std::vector<kit::Case> Spec::generate() {
  const Frame frame = ask(Message::generate, fmt::format("[{}]", problem_.seed));
  const std::vector<std::string_view> lines = split(frame.payload, '\n');
  std::vector<kit::Case> cases;
  for (std::size_t at = 0; at + 2 < lines.size(); at += 3) {
    cases.push_back({.name = std::string(lines[at + 1]),
                     .group = lines[at] == "hidden" ? kit::Group::hidden : kit::Group::challenge,
                     .input = typed_input(lines[at + 2], "generate")});
  }
  return cases;
}

std::string Spec::random_input(std::uint32_t seed, int size) {
  if (!handed_out_.empty()) return handed_out_[seed % handed_out_.size()].input;
  return typed_input(ask(Message::random_input, fmt::format("[{},{}]", seed, size)).payload,
                     "random_input");
}

std::optional<std::string> Spec::growth_input(int size) {
  problem_.require_whole("generator of inputs");
  const Frame frame = ask(Message::growth_input, fmt::format("[{}]", size));
  if (frame.message == Message::unsupported) return std::nullopt;
  return typed_input(frame.payload, "growth_input");
}

}  // namespace judge::execution
