#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "execution/worker.hpp"
#include "kit/case_file.hpp"

namespace judge::execution {

/// A range that the validator held an input to.
struct Bound {
  std::string name;
  long long low = 0;
  long long high = 0;
  bool low_reached = false;
  bool high_reached = false;
};

struct Weight {
  bool is_valid = false;
  std::optional<long long> plain_steps;  ///< Nothing if the spec does not say.
};

/// A problem's spec.cpp, compiled on first use and served by a process of its own. Safe to use
/// from several threads. Whatever goes wrong inside it throws Fault.
/// A handout has at most a checker, so its own cases are the only inputs, valid or random.
class Spec {
 public:
  Spec(toolchain::Toolchain& toolchain, const kit::Problem& problem);

  /// The case of a handout that has this input; else null.
  const kit::Case* handed_out(std::string_view input) const;

  void prepare();

  /// The constraint that `input` breaks, if any.
  std::optional<std::string> violation(std::string_view input);

  /// Validates many inputs at once.
  std::vector<Weight> weigh(const std::vector<std::string>& inputs);

  /// For a valid input.
  std::vector<Bound> bounds(std::string_view input);

  /// The rule that a well-formed `answer` breaks, if the spec has a checker and it finds one.
  std::optional<std::string> broken_rule(std::string_view input, std::string_view answer);

  /// Whether the checker accepts each of many pairs of an input and a well-formed answer.
  std::vector<bool> accepts_each(
      const std::vector<std::pair<std::string_view, std::string_view>>& answered);

  /// Named and grouped as the generator wrote them, without answers and not yet validated.
  std::vector<kit::Case> generate();

  /// Not yet validated.
  std::string random_input(std::uint32_t seed, int size);

  /// One for each seed, not yet validated.
  std::vector<std::string> random_inputs(const std::vector<int>& seeds, int size);

  /// Not yet validated. Nothing if the spec does not define growth_input.
  std::optional<std::string> growth_input(int size);

 private:
  void start();
  Frame ask(sdk::Message message, std::string_view payload);
  std::vector<Frame> ask_each(sdk::Message message, const std::vector<std::string>& payloads);
  std::string typed_input(std::string_view text, std::string_view function) const;

  toolchain::Toolchain& toolchain_;
  const kit::Problem& problem_;
  std::vector<kit::Case> handed_out_;
  std::mutex mutex_;
  std::optional<Worker> worker_;
};

}  // namespace judge::execution
