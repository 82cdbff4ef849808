#include "web/job.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace judge::web {
namespace {

constexpr double probe_interval_ms = 50;

std::string event_line(std::string_view event, const Json& fields) {
  Json line{{"event", event}};
  line.update(fields);
  return dump(line) + "\n";
}

}  // namespace

Job::Job(Site& site, const Send& send) : site_(site), send_(send) {
  ++site_.running_jobs;
  site_.listen(this, [this](std::string_view activity) { emit("progress", {{"text", activity}}); });
}

Job::~Job() {
  site_.listen(this, {});
  --site_.running_jobs;
}

void Job::emit(std::string_view event, const Json& fields) {
  const std::scoped_lock lock(mutex_);
  abandoned_ = abandoned_ || !send_(event_line(event, fields));
}

sandbox::StopCheck Job::stop_check() {
  return [this] {
    const std::scoped_lock lock(mutex_);
    if (!abandoned_ && since_probe_.elapsed_ms() >= probe_interval_ms) {
      since_probe_.lap_ms();
      // Only a failed write shows that the page has gone, so a blank line is sent.
      abandoned_ = !send_("\n");
    }
    return abandoned_;
  };
}

Reply job_reply(Site& site, std::function<Json(Job&)> work) {
  const auto stream = [&site, work = std::move(work)](const Send& send) {
    Job job(site, send);
    try {
      if (site.running_jobs > Site::max_jobs) {
        throw InputError(fmt::format("{} runs are under way already. Wait for one, or stop it.",
                                     Site::max_jobs));
      }
      job.emit("result", work(job));
    } catch (const Cancelled&) {
      job.emit("error", {{"error", "The judge was stopped."}, {"fault", false}});
    } catch (const InputError& error) {
      job.emit("error", {{"error", error.what()}, {"fault", false}});
    } catch (const std::exception& error) {
      job.emit("error", {{"error", error.what()}, {"fault", true}});
    }
  };
  return {.type = "application/x-ndjson", .stream = stream};
}

}  // namespace judge::web
