#include "search/specimens.hpp"

#include <algorithm>

namespace judge::search {
namespace {

constexpr long long cost_of_a_call = 150;
constexpr long long cost_of_a_byte = 5;

long long cost_of_passing(const std::string& input, const std::string& answer = "") {
  return cost_of_a_call + (cost_of_a_byte * (std::ssize(input) + std::ssize(answer)));
}

}  // namespace

std::size_t tier_of(long long cost) {
  std::size_t tier = 0;
  for (long long top = top_of_first_tier; cost > top; top *= 4) ++tier;
  return tier;
}

std::vector<Specimen> measure(std::vector<ValidInput> inputs, Gauge& reference,
                              long long most_cost) {
  std::erase_if(inputs, [&](const ValidInput& input) {
    return cost_of_passing(input.text) + input.plain_steps.value_or(0) > most_cost;
  });
  std::vector<std::string_view> texts;
  texts.reserve(inputs.size());
  for (const ValidInput& input : inputs) texts.push_back(input.text);
  std::vector<execution::BatchItem> items = reference.read(texts);
  std::vector<Specimen> specimens;
  for (std::size_t at = 0; at < items.size(); ++at) {
    execution::BatchItem& item = items[at];
    const long long passing = cost_of_passing(inputs[at].text, item.payload);
    const long long cost = passing + std::max(item.note.steps, inputs[at].plain_steps.value_or(0));
    // A reference that crashes is kept, so that asking it for the answer reports the fault.
    if (item.message == sdk::Message::refused || cost > most_cost) continue;
    specimens.push_back({std::move(inputs[at].text), std::move(item.payload), cost,
                         passing + item.note.steps,
                         item.note.new_branches > 0 || item.message != sdk::Message::done});
  }
  return specimens;
}

std::size_t affordable_count(std::size_t count, std::size_t typical_bytes) {
  constexpr std::size_t short_input_bytes = 24;
  return std::max<std::size_t>(
      1, count * short_input_bytes / std::max(typical_bytes, short_input_bytes));
}

}  // namespace judge::search
