#include <random>

#include "base/text.hpp"
#include "kit/notation.hpp"
#include "practice/practice.hpp"
#include "web/job.hpp"
#include "web/result_view.hpp"

namespace judge::web {
namespace {

using practice::Mode;

template <Mode mode>
Reply post_judge(const Call& call) {
  Site& site = call.site;
  const kit::Problem problem = call.problem();
  practice::Request request{
      .mode = mode,
      .source = call.source(problem),
      .plan = {.random = {.count = search::usual_hunt_count, .seed = std::random_device()()}},
      .rerun = "judge run " + shell_quote(problem.slug),
      .why = "judge why " + shell_quote(problem.slug)};
  if (mode == Mode::run) request.input = call.optional_text("input");
  if (request.input) kit::parse_input(*request.input, problem.signature);  // Before any slow work.
  return job_reply(site, [&site, problem, request](Job& job) mutable {
    request.stop = job.stop_check();
    request.on_case = [&](const judging::CaseResult& result) {
      job.emit("case", case_view(result));
    };
    request.on_verdict = [&](const judging::Report& report) {
      job.emit("verdict", verdict_view(report));
    };
    judging::Examiner examiner(site.toolchain(), problem);
    return result_view(practice::practise(examiner, site.workspace, request), problem);
  });
}

/// Does the problem's one-time work while the learner is still typing.
Reply post_prepare(const Call& call) {
  return job_reply(call.site, [&site = call.site, problem = call.problem()](Job& /*job*/) {
    judging::Examiner(site.toolchain(), problem).cases({kit::Group::sample});
    return Json::object();
  });
}

Reply post_own_case(const Call& call) {
  const kit::Problem problem = call.problem();
  const std::string input = kit::parse_input(call.text("input"), problem.signature);
  return job_reply(call.site, [&site = call.site, problem, input](Job& /*job*/) {
    judging::Examiner(site.toolchain(), problem).make_case("input", input);  // It validates.
    return Json{{"added", site.workspace.add_own_case(problem, input)},
                {"file", site.workspace.own_cases_path(problem).string()}};
  });
}

}  // namespace

std::vector<Route> judging_routes() {
  return {{"POST", "run", post_judge<Mode::run>},
          {"POST", "submit", post_judge<Mode::submit>},
          {"POST", "challenge", post_judge<Mode::challenge>},
          {"POST", "stress", post_judge<Mode::stress>},
          {"POST", "prepare", post_prepare},
          {"POST", "case", post_own_case}};
}

}  // namespace judge::web
