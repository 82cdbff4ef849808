#include "judging/examiner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "kit/list_text.hpp"
#include "kit/notation.hpp"
#include "sdk/reader.hpp"
#include "source/glue.hpp"

namespace judge::judging {

bool well_formed(std::string_view text, kit::Type type) {
  // Item by item, so that a huge answer never becomes a huge Value.
  if (type.depth > 0) {
    bool items_ok = text.starts_with('[') && text.ends_with(']');
    kit::for_each_item(text, [&](std::string_view item) {
      items_ok = items_ok && well_formed(item, type.item());
    });
    return items_ok;
  }
  try {
    sdk::Value value = sdk::parse(text);
    return !kit::conform(value, type, "") && to_text(value) == text;
  } catch (const sdk::SyntaxError&) {
    return false;
  }
}

std::vector<kit::Case> Examiner::cases(std::initializer_list<kit::Group> groups) {
  const std::scoped_lock lock(cases_mutex_);
  if (cases_.empty()) cases_ = load_proved_cases();
  std::vector<kit::Case> chosen;
  std::copy_if(cases_.begin(), cases_.end(), std::back_inserter(chosen), [&](const auto& entry) {
    return std::find(groups.begin(), groups.end(), entry.group) != groups.end();
  });
  return chosen;
}

std::vector<kit::Case> Examiner::load_proved_cases() {
  std::vector<kit::Case> cases = kit::load_cases(problem_);
  // They were proved when the handout was made.
  if (!problem_.handout.empty()) return cases;
  for (const kit::Group group : {kit::Group::sample, kit::Group::hidden}) {
    if (std::ranges::find(cases, group, &kit::Case::group) != cases.end()) continue;
    throw Fault(fmt::format(
        "{} has no {} cases in {}. Add one with `judge case add {} --group {} --input ...`.",
        problem_.slug, name_of(group), problem_.cases_folder().string(), problem_.slug,
        name_of(group)));
  }
  std::string facts =
      toolchain_.identity(toolchain::Flavour::optimised) + problem_.public_checker();
  for (const char* name : {"problem.toml", "spec.cpp", "reference.cpp"}) {
    facts += fingerprint({kit::read_kit_text(problem_.file(name))});
  }
  for (const kit::Case& entry : cases)
    facts += fingerprint({entry.input, entry.answer.value().digest});
  const std::string key = version_ = fingerprint({"proof", facts});

  if (const auto times = toolchain_.cache().get(key)) {
    const std::scoped_lock lock(reference_mutex_);
    for (const std::string_view line : split(*times, '\n')) {
      reference_ms_[std::string(line.substr(0, line.find(' ')))] =
          std::stod(std::string(between(line, " ", "\n")));
    }
    return cases;
  }
  if (toolchain_.progress()) toolchain_.progress()("Preparing " + problem_.slug + ", once");
  parallel_for(3, 3, [&](std::size_t step) {
    if (step == 0) spec_.prepare();
    if (step == 1) prepare_reference();
    if (step == 2) toolchain_.runtime(toolchain::Flavour::checked);
  });
  std::string times;
  for (const kit::Case& entry : cases) {
    prove(entry);
    times += fmt::format("{} {}\n", fingerprint({entry.input}), reference_ms(entry.input));
  }
  toolchain_.cache().put(key, times);
  return cases;
}

void Examiner::prove(const kit::Case& entry) {
  if (const auto violation = spec_.violation(entry.input)) {
    throw Fault(fmt::format("{} breaks a constraint: {}. Correct its input or remove it.",
                            entry.place(), *violation));
  }
  const std::string answer = solve(entry.input);
  const std::string& stored = entry.answer.value().text;
  if (problem_.comparison == kit::Comparison::checker) {
    if (const auto rule = spec_.broken_rule(entry.input, stored.empty() ? answer : stored)) {
      throw Fault(fmt::format("{}: the checker rejects its answer: {}. Correct one of the two.",
                              entry.place(), *rule));
    }
  }
  if (!accepts(entry, answer)) {
    throw Fault(fmt::format(
        "{} expects {}, but {} answers {}. Correct whichever is wrong; `judge generate {}` "
        "renews the generated cases.",
        entry.place(), stored.empty() ? "another answer" : shorten(stored, 100),
        problem_.file("reference.cpp").string(), shorten(answer, 100), problem_.slug));
  }
}

void Examiner::prepare_reference() {
  const std::scoped_lock lock(reference_mutex_);
  if (reference_) return;
  const fs::path path = problem_.file("reference.cpp");
  const toolchain::Build build =
      toolchain_.build(source::solution_unit(problem_.signature, kit::read_kit_text(path)),
                       toolchain::Flavour::optimised);
  if (!build.module) {
    throw Fault(fmt::format("{} does not compile. Run `judge submit` on it, or read:\n{}",
                            path.string(), indent(shorten(build.diagnostics, 2000))));
  }
  reference_.emplace(toolchain_, problem_, build.module);
}

std::string Examiner::solve(const std::string& input) {
  if (const kit::Case* known = spec_.handed_out(input)) return known->answer.value().text;
  prepare_reference();
  const std::scoped_lock lock(reference_mutex_);
  execution::Outcome outcome = reference_.value().call(input, 5 * problem_.time_limit);
  if (!outcome.output) {
    throw Fault(fmt::format("{} gets {} on the valid input {}. Correct it.",
                            problem_.file("reference.cpp").string(), code_of(outcome.verdict),
                            shorten(kit::describe_input(input, problem_.signature), 2000)));
  }
  reference_ms_[fingerprint({input})] = outcome.time_ms;
  return std::move(*outcome.output);
}

kit::Case Examiner::make_case(std::string name, std::string input, kit::Group group) {
  if (spec_.handed_out(input) == nullptr) problem_.require_whole("answer for this input");
  if (const auto violation = spec_.violation(input)) {
    throw InputError(fmt::format("The input breaks a constraint: {}. `judge show {}` lists them.",
                                 *violation, problem_.slug));
  }
  kit::Answer answer = kit::Answer::of(solve(input), problem_.comparison);
  return {std::move(name), group, std::move(input), std::move(answer)};
}

std::string Examiner::version() {
  cases({});
  return version_;
}

std::vector<kit::Case> Examiner::make_cases(const std::string& name,
                                            std::vector<std::string> inputs) {
  constexpr std::size_t batch_size = 512;
  prepare_reference();
  const std::vector<std::string_view> all(inputs.begin(), inputs.end());
  std::vector<std::string> answers;
  while (answers.size() < all.size()) {
    const auto batch =
        std::span(all).subspan(answers.size(), std::min(batch_size, all.size() - answers.size()));
    std::unique_lock lock(reference_mutex_);
    execution::Batch solved = reference_.value().call_each(batch, 5 * problem_.time_limit);
    lock.unlock();
    for (execution::BatchItem& item : solved.items) answers.push_back(std::move(item.payload));
    if (!solved.items.empty()) continue;
    for (const std::string_view input : batch) answers.push_back(solve(std::string(input)));
  }
  std::vector<kit::Case> cases;
  cases.reserve(inputs.size());
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    cases.push_back({name, kit::Group::hidden, std::move(inputs[index]),
                     kit::Answer::of(std::move(answers[index]), problem_.comparison)});
  }
  return cases;
}

std::size_t Examiner::count_accepted(std::span<const kit::Case> cases,
                                     std::span<const execution::BatchItem> outputs) {
  std::vector<std::size_t> doubtful;
  std::vector<std::pair<std::string_view, std::string_view>> for_checker;
  std::size_t count = 0;
  for (; count < outputs.size() && outputs[count].message == sdk::Message::done; ++count) {
    const std::string& output = outputs[count].payload;
    if (!output.empty() && output == cases[count].answer.value().text) continue;
    if (problem_.comparison != kit::Comparison::checker) {
      if (!accepts(cases[count], output)) break;
    } else {
      if (!well_formed(output, problem_.signature.answer_type())) break;
      doubtful.push_back(count);
      for_checker.emplace_back(cases[count].input, output);
    }
  }
  const std::vector<bool> accepted = spec_.accepts_each(for_checker);
  const std::size_t first_refused = std::ranges::find(accepted, false) - accepted.begin();
  return first_refused < doubtful.size() ? doubtful[first_refused] : count;
}

double Examiner::reference_ms(const std::string& input) {
  const std::scoped_lock lock(reference_mutex_);
  const auto found = reference_ms_.find(fingerprint({input}));
  return found == reference_ms_.end() ? 0 : found->second;
}

bool Examiner::accepts(const kit::Case& entry, std::string_view output) {
  if (problem_.comparison != kit::Comparison::checker) {
    return kit::digest_of(output, problem_.comparison) == entry.answer.value().digest;
  }
  return well_formed(output, problem_.signature.answer_type()) &&
         !spec_.broken_rule(entry.input, output);
}

std::string Examiner::expected_text(const kit::Case& entry) {
  return entry.answer && !entry.answer->text.empty() ? entry.answer->text : solve(entry.input);
}

}  // namespace judge::judging
