#include "authoring/mutants.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "judging/submission.hpp"
#include "source/glue.hpp"
#include "source/mutations.hpp"

namespace judge::authoring {
namespace {

using source::Mutation;

std::string describe(const std::string& file, const source::Tree& tree, const Mutation& mutation) {
  constexpr std::size_t width = 80;
  const std::string old = shorten(tree.on_one_line(mutation.span), width);
  return fmt::format(
      "{}:{} {}", file, tree.line_of(mutation.span.begin),
      mutation.kind == Mutation::Kind::statement
          ? fmt::format("without `{};`", old)
          : fmt::format("with `{}` for `{}`", shorten(mutation.replacement, width), old));
}

/// Drops the mutations that keep the module from compiling, as where a value must be constant.
toolchain::Build build_switched(judging::Examiner& examiner, const source::Tree& tree,
                                std::vector<Mutation>& mutations) {
  toolchain::Toolchain& toolchain = examiner.toolchain();
  for (;;) {
    source::Edits edits;
    add_switches(mutations, edits);
    const std::string text =
        source::guards_for(tree, std::move(edits)).edits.applied_to(tree.text());
    toolchain::Build build = toolchain.build(
        source::solution_unit(examiner.problem().signature, text), toolchain::Flavour::checked);
    if (build.module || mutations.empty()) return build;
    const int line = source::Tree::read(toolchain, text).unreadable_line();
    // What must be constant on that line may be declared on an earlier one.
    const auto before = std::ranges::find_if(
        mutations.rbegin(), mutations.rend(),
        [&](const Mutation& each) { return tree.line_of(each.span.begin) <= line; });
    const int blamed =
        tree.line_of((before == mutations.rend() ? mutations.back() : *before).span.begin);
    std::erase_if(mutations,
                  [&](const Mutation& each) { return tree.line_of(each.span.begin) == blamed; });
  }
}

}  // namespace

std::vector<Suspect> make_mutants(judging::Examiner& examiner, const source::Source& solution) {
  const source::Tree tree = source::Tree::read(examiner.toolchain(), solution.text);
  std::vector<Mutation> mutations = find_mutations(tree);
  const toolchain::Build shared = build_switched(examiner, tree, mutations);
  if (!shared.module) {
    throw Fault(fmt::format("{} cannot be mutated. Check it with `judge verify {}`.\n{}",
                            solution.name, examiner.problem().slug,
                            indent(shorten(shared.diagnostics, 2000))));
  }
  std::vector<Suspect> suspects{{solution, shared.module}};
  for (const Mutation& mutation : mutations) {
    suspects.push_back(
        {{describe(solution.name, tree, mutation), mutation.applied_to(solution.text)},
         shared.module,
         static_cast<int>(suspects.size())});
  }
  source::Source narrow{solution.name + " with `int` for `long long`", with_narrow_integers(tree)};
  if (narrow.text == solution.text) return suspects;
  auto module = judging::Submission(examiner, narrow).build(toolchain::Flavour::checked).module;
  if (module) suspects.push_back({std::move(narrow), std::move(module)});
  return suspects;
}

}  // namespace judge::authoring
