#include "authoring/suspect.hpp"

#include <fmt/core.h>

#include <span>

#include "authoring/mutation.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "source/glue.hpp"

namespace judge::authoring {
namespace {

constexpr toolchain::Flavour mutants_flavour = toolchain::Flavour::checked;

kit::Problem with_mutant_number(kit::Problem problem) {
  problem.signature.parameters.push_back({{kit::Scalar::integer}, "judge_number_"});
  return problem;
}

/// The source in which mutation i takes effect when `judge_mutant_` is i + 1.
std::string with_switches(std::string_view source, std::span<const Mutation> mutations) {
  std::string text;
  std::size_t copied = 0;
  const auto copy_to = [&](std::size_t end) {
    text += source.substr(copied, end - copied);
    copied = end;
  };
  std::vector<const Mutation*> open;
  const auto close_to = [&](std::size_t offset) {
    for (; !open.empty() && open.back()->end <= offset; open.pop_back()) {
      copy_to(open.back()->end);
      text += open.back()->kind == Mutation::Kind::statement ? " }" : "))";
    }
    copy_to(offset);
  };
  int number = 0;
  for (const Mutation& mutation : mutations) {
    close_to(mutation.begin);
    open.push_back(&mutation);
    ++number;
    text += mutation.kind == Mutation::Kind::statement
                ? fmt::format("{{ if (judge_mutant_ != {}) ", number)
                : fmt::format("(judge_mutant_ == {0} ? {1}({2}) : {1}(", number,
                              mutation.kind == Mutation::Kind::condition ? "(bool)" : "",
                              mutation.replacement);
  }
  close_to(source.size());
  return text;
}

toolchain::Unit mutants_unit(const kit::Problem& problem, std::string_view source,
                             std::span<const Mutation> mutations) {
  std::vector<std::string> names;
  names.reserve(problem.signature.parameters.size());
  for (const kit::Parameter& parameter : problem.signature.parameters) {
    names.push_back(parameter.name);
  }
  const kit::Signature outer = with_mutant_number(problem).signature;
  return source::solution_unit(
      outer,
      fmt::format("static int judge_mutant_;\n#define Solution JudgeMutants_\n{}\n"
                  "#undef Solution\nstruct Solution {{ {} {{ judge_mutant_ = judge_number_; "
                  "return JudgeMutants_().{}({}); }} }};\n",
                  with_switches(source, mutations), outer.text(), outer.method, join(names, ", ")));
}

/// Of mutations that do not compile together, keeps those that are not to blame.
void keep_compiling(judging::Examiner& examiner, std::string_view source,
                    std::span<const Mutation> mutations, std::vector<Mutation>& kept) {
  if (mutations.size() <= 1) return;
  const std::size_t middle = mutations.size() / 2;
  for (const auto half : {mutations.first(middle), mutations.subspan(middle)}) {
    const toolchain::Unit unit = mutants_unit(examiner.problem(), source, half);
    if (examiner.toolchain().inspect(unit, {"-fsyntax-only"}).succeeded()) {
      kept.insert(kept.end(), half.begin(), half.end());
    } else {
      keep_compiling(examiner, source, half, kept);
    }
  }
}

std::string on_one_line(std::string_view code) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(code, '\n')) lines.emplace_back(trim(line));
  return shorten(join(lines, " "), 80);
}

std::string describe(const source::Source& solution, const Mutation& mutation) {
  const std::string old =
      on_one_line(solution.text.substr(mutation.begin, mutation.end - mutation.begin));
  return fmt::format(
      "{}:{} {}", solution.name, mutation.line,
      mutation.kind == Mutation::Kind::statement
          ? fmt::format("without `{}`", old)
          : fmt::format("with `{}` for `{}`", on_one_line(mutation.replacement), old));
}

}  // namespace

std::vector<Suspect> make_mutants(judging::Examiner& examiner, const source::Source& solution) {
  const kit::Problem& problem = examiner.problem();
  const auto build = [&](const toolchain::Unit& unit) {
    return examiner.toolchain().build(unit, mutants_flavour);
  };
  std::vector<Mutation> mutations = find_mutations(solution.text);
  toolchain::Build shared = build(mutants_unit(problem, solution.text, mutations));
  if (!shared.module) {
    std::vector<Mutation> kept;
    keep_compiling(examiner, solution.text, mutations, kept);
    mutations = std::move(kept);
    shared = build(mutants_unit(problem, solution.text, mutations));
  }
  if (!shared.module) {
    throw Fault(fmt::format("{} cannot be mutated. Check it with `judge verify {}`.\n{}",
                            solution.name, problem.slug,
                            indent(shorten(shared.diagnostics, 2000))));
  }
  std::vector<Suspect> suspects{{solution, shared.module, 0}};
  for (const Mutation& mutation : mutations) {
    suspects.push_back({{describe(solution, mutation), mutation.applied_to(solution.text)},
                        shared.module,
                        static_cast<int>(suspects.size())});
  }
  // Types cannot be switched at run time.
  const std::string narrow = replace_all(solution.text, "long long", "int");
  if (narrow == solution.text) return suspects;
  if (auto module = build(source::solution_unit(problem.signature, narrow)).module) {
    suspects.push_back(
        {{solution.name + " with `int` for `long long`", narrow}, std::move(module)});
  }
  return suspects;
}

Probe::Probe(judging::Examiner& examiner, const Suspect& suspect)
    : examiner_(examiner),
      number_(suspect.number),
      problem_(number_ ? with_mutant_number(examiner.problem()) : examiner.problem()),
      solver_(examiner.toolchain(), problem_, suspect.module) {}

Probe::Result Probe::attempt(const kit::Case& entry, std::chrono::nanoseconds time_limit) {
  std::string input = entry.input;
  if (number_) input.insert(input.size() - 1, fmt::format(",{}", *number_));
  const execution::Outcome outcome = solver_.call(input, time_limit);
  cpu_spent_ = outcome.cpu_spent;
  if (outcome.output) {
    return examiner_.accepts(entry, *outcome.output) ? Result::passes : Result::fails;
  }
  return outcome.verdict == execution::Verdict::runtime_error ? Result::fails : Result::too_slow;
}

}  // namespace judge::authoring
