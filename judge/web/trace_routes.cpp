#include "base/error.hpp"
#include "kit/notation.hpp"
#include "trace/growth.hpp"
#include "trace/trace.hpp"
#include "web/job.hpp"

namespace judge::web {
namespace {

/// Keys pressed in a sandboxed frame do not reach the page around it.
constexpr std::string_view escape_closes =
    "<script>addEventListener('keydown', (event) => {"
    " if (event.key === 'Escape') parent.postMessage('close', '*'); })</script>\n";

Json held(Site& site, std::string html) {
  return {{"page", site.hold_page(std::move(html.append(escape_closes)))}};
}

Reply post_tree(const Call& call) {
  const kit::Problem problem = call.problem();
  auto input = call.optional_text("input");
  if (input) input = kit::parse_input(*input, problem.signature);
  return job_reply(call.site, [&site = call.site, problem, source = call.source(problem),
                               input](Job& job) {
    judging::Examiner examiner(site.toolchain(), problem);
    return held(site, trace_page(trace::record_trace(examiner, source, input, job.stop_check())));
  });
}

Reply post_growth(const Call& call) {
  const kit::Problem problem = call.problem();
  return job_reply(
      call.site, [&site = call.site, problem, source = call.source(problem)](Job& job) {
        judging::Examiner examiner(site.toolchain(), problem);
        return held(site, growth_page(trace::measure_growth(examiner, source, job.stop_check())));
      });
}

/// Such a page has its scripts inline, so it is given an origin of its own and no network.
Reply get_held_page(const Call& call) {
  auto html = call.site.held_page(call.subject);
  if (!html) throw InputError("This page is no longer held. Open it again from its problem.");
  return {.type = "text/html; charset=utf-8",
          .body = std::move(*html),
          .headers = {{"Content-Security-Policy",
                       "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; "
                       "style-src 'unsafe-inline'"}}};
}

}  // namespace

std::vector<Route> trace_routes() {
  return {
      {"POST", "tree", post_tree}, {"POST", "growth", post_growth}, {"GET", "page", get_held_page}};
}

}  // namespace judge::web
