#include "search/gauge.hpp"

#include "source/coverage.hpp"
#include "source/glue.hpp"

namespace judge::search {

Gauge::Gauge(judging::Examiner& examiner, const source::Tree& tree, int most_steps,
             const sandbox::StopCheck& stop)
    : time_limit_(examiner.problem().time_limit) {
  const auto module_of = [&](const std::string& text, const std::string& preamble) {
    return examiner.toolchain()
        .build(source::solution_unit(examiner.problem().signature, text, preamble),
               toolchain::Flavour::optimised, stop)
        .module;
  };
  const source::Coverage coverage = source::coverage_for(tree);
  auto module = module_of(coverage.edits.applied_to(tree.text()), coverage.preamble());
  if (!module) module = module_of(tree.text(), "");
  if (!module) return;
  solver_.emplace(examiner.toolchain(), examiner.problem(), module,
                  execution::Setup{.variant = most_steps});
}

Gauge Gauge::of_reference(judging::Examiner& examiner, int most_steps) {
  std::string text = kit::read_kit_text(examiner.problem().file("reference.cpp"));
  return {examiner, source::Tree::read(examiner.toolchain(), std::move(text)), most_steps};
}

std::vector<execution::BatchItem> Gauge::read(std::span<const std::string_view> inputs,
                                              const sandbox::StopCheck& stop) {
  std::vector<execution::BatchItem> items;
  items.reserve(inputs.size());
  for (std::size_t batch_size = 512; items.size() < inputs.size();) {
    const auto rest = inputs.subspan(items.size());
    execution::Batch batch =
        solver_.value().call_each(rest.first(std::min(batch_size, rest.size())), time_limit_, stop);
    std::ranges::move(batch.items, std::back_inserter(items));
    if (!batch.items.empty()) continue;
    if (std::exchange(batch_size, 1) > 1) continue;
    items.push_back({sdk::Message::unsupported});
    break;
  }
  return items;
}

}  // namespace judge::search
