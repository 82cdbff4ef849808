#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "kit/approach.hpp"
#include "kit/cases.hpp"
#include "kit/notation.hpp"
#include "practice/course.hpp"
#include "web/api.hpp"
#include "web/markdown.hpp"

namespace judge::web {
namespace {

Json problem_facts(const kit::Problem& problem) {
  return {{"slug", problem.slug},
          {"title", problem.title},
          {"leetcode", problem.leetcode == 0 ? Json() : Json(problem.leetcode)},
          {"family", problem.family},
          {"difficulty", problem.difficulty}};
}

Json chapter_list(const kit::Kit& kit) {
  Json chapters = Json::array();
  for (const kit::Chapter& chapter : kit.chapters()) {
    const std::string text = "\n" + kit::read_kit_text(chapter.path);
    const std::string_view title = trim(between(text, "\n# ", "\n"));
    chapters.push_back({{"name", chapter.name}, {"title", title.empty() ? chapter.name : title}});
  }
  return chapters;
}

/// With a subject, `next` is the problem to do after that one.
Reply get_course(const Call& call) {
  const auto entries = practice::course(call.site.kit, call.site.workspace,
                                        toolchain::Cache(toolchain::default_cache_folder()));
  Json problems = Json::array();
  for (const practice::CourseEntry& entry : entries) {
    Json& facts = problems.emplace_back(problem_facts(entry.problem));
    facts["status"] = name_of(entry.status);
    facts["cases_changed"] = entry.cases_changed;
  }
  const practice::CourseEntry* next = practice::next_problem(entries, call.subject);
  return json_reply({{"problems", problems},
                     {"next", next != nullptr ? Json(next->problem.slug) : Json()},
                     {"chapters", chapter_list(call.site.kit)},
                     {"workspace", call.site.workspace.root().string()}});
}

Reply get_chapter(const Call& call) {
  for (const kit::Chapter& chapter : call.site.kit.chapters()) {
    if (!call.subject.empty() && call.subject != chapter.name) continue;
    return json_reply(
        {{"name", chapter.name}, {"html", html_of_markdown(kit::read_kit_text(chapter.path))}});
  }
  throw InputError("The guide has no such chapter.");
}

Json hints_as_html(const std::vector<std::string>& hints, std::size_t count) {
  Json pieces = Json::array();
  for (std::size_t index = 0; index < std::min(count, hints.size()); ++index) {
    pieces.push_back(html_of_markdown(hints[index]));
  }
  return pieces;
}

bool has_challenge_cases(const kit::Problem& problem) {
  return std::ranges::any_of(
      std::array{kit::Author::person, kit::Author::generator}, [&](kit::Author author) {
        return !kit::load_case_file(problem, kit::Group::challenge, author).empty();
      });
}

Reply get_problem(const Call& call) {
  const kit::Problem problem = call.problem();
  const practice::Standing standing = call.site.workspace.standings()[problem.slug];
  const auto samples = kit::load_case_file(problem, kit::Group::sample, kit::Author::person);
  Json facts = problem_facts(problem);
  facts.update(
      {{"signature", problem.signature.text()},
       {"time_limit_ms", problem.time_limit.count()},
       {"memory_limit_mb", problem.memory_limit_mb},
       {"statement", html_of_markdown(kit::read_kit_text(problem.file("statement.md")))},
       {"hints", hints_as_html(problem.hints, standing.hints_seen)},
       {"hint_count", problem.hints.size()},
       {"solved", !standing.solved_cases.empty()},
       {"is_handout", !problem.handout.empty()},
       {"has_challenge", has_challenge_cases(problem)},
       {"sample_input",
        samples.empty() ? "" : kit::describe_input(samples.front().input, problem.signature)},
       {"template", kit::read_kit_text(problem.file("template.cpp"))},
       {"file", call.site.workspace.solution_path(problem).string()}});
  return json_reply(facts);
}

Reply post_hint(const Call& call) {
  const practice::Hints hints = practice::reveal_hint(call.problem(), call.site.workspace);
  return json_reply({{"hints", hints_as_html(hints.revealed, hints.revealed.size())}});
}

Reply get_solutions(const Call& call) {
  const kit::Problem problem = call.problem();
  if (call.detail != "anyway" &&
      call.site.workspace.standings()[problem.slug].solved_cases.empty()) {
    return json_reply({{"solutions", nullptr}});
  }
  Json solutions = Json::array();
  for (const kit::Approach& approach : kit::load_solutions(problem)) {
    solutions.push_back({{"name", approach.path.stem().string()},
                         {"verdict", approach.verdict},
                         {"source", approach.source}});
  }
  return json_reply({{"solutions", solutions}});
}

}  // namespace

std::vector<Route> course_routes() {
  return {{"GET", "course", get_course},
          {"GET", "guide", get_chapter},
          {"GET", "problem", get_problem},
          {"POST", "hint", post_hint},
          {"GET", "solutions", get_solutions}};
}

}  // namespace judge::web
