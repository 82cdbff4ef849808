#include "search/inputs.hpp"

#include "sdk/reader.hpp"
#include "search/smallest.hpp"
#include "search/variation.hpp"

namespace judge::search {

bool InputSource::is_new(const std::string& input) {
  return seen_.insert(std::hash<std::string>()(input)).second;
}

void InputSource::exclude(const std::string& input) {
  is_new(input);
}

bool InputSource::admit(const std::string& input) {
  return is_new(input) && !examiner_.spec().violation(input);
}

std::vector<ValidInput> InputSource::admit_all(std::vector<std::string> proposals) {
  std::erase_if(proposals, [&](const auto& input) { return input.empty() || !is_new(input); });
  const std::vector<execution::Weight> weights = examiner_.spec().weigh(proposals);
  std::vector<ValidInput> valid;
  for (std::size_t at = 0; at < proposals.size(); ++at) {
    if (weights[at].is_valid) valid.push_back({std::move(proposals[at]), weights[at].plain_steps});
  }
  return valid;
}

/// Empty if the arguments do not fit the signature.
std::string InputSource::typed_text(sdk::Value arguments) const {
  const std::vector<kit::Parameter>& parameters = examiner_.problem().signature.parameters;
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    if (kit::conform(arguments.items[at], parameters[at].type, "")) return "";
  }
  return to_text(arguments);
}

std::vector<std::string> InputSource::stored_inputs() {
  std::vector<std::string> inputs;
  for (kit::Case& entry : examiner_.cases({kit::Group::sample, kit::Group::hidden}))
    inputs.push_back(std::move(entry.input));
  return inputs;
}

Vocabulary& InputSource::vocabulary() {
  if (!vocabulary_) vocabulary_.emplace(examiner_.problem().signature, stored_inputs());
  return *vocabulary_;
}

std::optional<std::string> InputSource::draw(int size) {
  constexpr int misses_that_exhaust = 40;
  for (int misses = 0; misses < misses_that_exhaust; ++misses) {
    std::string input = examiner_.spec().random_input(random_.between(0, INT32_MAX), size);
    if (admit(input)) return input;
  }
  return std::nullopt;
}

std::vector<ValidInput> InputSource::stored() {
  return admit_all(stored_inputs());
}

std::vector<ValidInput> InputSource::smallest(std::size_t count) {
  std::vector<std::string> inputs = smallest_inputs(vocabulary(), count);
  for (std::string& input : inputs) input = typed_text(sdk::parse(input));
  return admit_all(std::move(inputs));
}

std::vector<ValidInput> InputSource::draw(int size, std::size_t count) {
  const std::vector<int> seeds = random_.values(static_cast<int>(count), 0, INT32_MAX);
  return admit_all(examiner_.spec().random_inputs(seeds, size));
}

std::vector<ValidInput> InputSource::vary(std::span<const std::string_view> parents,
                                          std::size_t count) {
  std::vector<std::string> proposals;
  while (proposals.size() < count && !parents.empty() && !vocabulary().domains.empty()) {
    sdk::Value arguments = sdk::parse(random_.pick(parents));
    do {
      (random_.one_in(3) ? vary_shape : vary_values)(arguments, vocabulary(), random_);
    } while (random_.one_in(3));
    proposals.push_back(typed_text(std::move(arguments)));
  }
  return admit_all(std::move(proposals));
}

}  // namespace judge::search
