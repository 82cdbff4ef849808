#include "authoring/verify.hpp"

#include "authoring/checks.hpp"
#include "base/error.hpp"

namespace judge::authoring {

Verification verify(toolchain::Toolchain& toolchain, const fs::path& kit_root,
                    const std::string& slug, std::uint32_t seed) {
  Verification result{.slug = slug};
  const auto guarded = [&](const auto& step) {
    try {
      step();
    } catch (const Fault& fault) {
      if (std::ranges::find(result.faults, fault.what()) == result.faults.end()) {
        result.faults.emplace_back(fault.what());
      }
    }
  };
  guarded([&] {
    judging::Examiner examiner(toolchain, kit::load_problem(kit_root, slug));
    result.faults = unfinished_parts(examiner.problem());
    if (!result.faults.empty()) return;
    const Subject subject{
        examiner, examiner.problem(),
        examiner.cases({kit::Group::sample, kit::Group::hidden, kit::Group::challenge}), seed,
        result.faults};
    result.cases = subject.cases.size();
    for (const auto check : {check_generated_cases, check_bounds, check_examples, check_comparison,
                             check_template, check_solutions}) {
      guarded([&] { check(subject); });
    }
    result.approaches = kit::load_approaches(subject.problem).size();
  });
  return result;
}

}  // namespace judge::authoring
