#include "classroom/marking/class_marker.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "classroom/similarity/shape.hpp"
#include "kit/notation.hpp"

namespace judge::classroom {
namespace {

std::string scheme_of(const Task& task) {
  std::string text = fmt::format("{} {} {} {}", task.points, static_cast<int>(task.scoring),
                                 task.challenge, task.problem.rules.toml());
  for (const Weight& weight : task.weights)
    text += fmt::format(" {}={}", weight.cases, weight.weight);
  return text;
}

Mark failed_mark(const Fault& fault) {
  return {.verdict = judge_failed, .detail = shorten(printable(fault.what()), 400)};
}

/// One hand-in's choice for one problem.
struct Offer {
  Choice choice;
  int days_late = 0;
};

/// The newest real attempt: a later upload need not repeat every problem. It is only as late as the
/// first upload of the same text.
Offer standing_offer(const std::vector<Offer>& newest_first) {
  Offer best = *std::ranges::max_element(newest_first, {}, [](const Offer& offer) {
    const Choice& choice = offer.choice;
    return std::tuple(choice.answers && !choice.untouched, choice.text.has_value());
  });
  for (const Offer& offer : newest_first) {
    if (offer.choice.text == best.choice.text)
      best.days_late = std::min(best.days_late, offer.days_late);
  }
  return best;
}

}  // namespace

ClassMarker::ClassMarker(toolchain::Toolchain& toolchain, const Assignment& assignment,
                         OutputFolder& folder)
    : toolchain_(toolchain),
      folder_(folder),
      chooser_(toolchain, assignment),
      judge_(fingerprint({read_bytes("/proc/self/exe").value_or("")})),
      machine_(judge_ + toolchain.identity(toolchain::Flavour::checked)) {
  for (const Task& task : assignment.tasks) markers_.emplace_back(toolchain, task);
  // A broken compiler is the machine's fault, not a fault on each file.
  for (const auto flavour : {toolchain::Flavour::checked, toolchain::Flavour::optimised}) {
    toolchain.runtime(flavour);
  }
}

void ClassMarker::describe(Heading& heading) {
  heading.compiler = toolchain_.compiler().name();
  heading.judge = judge_;
  for (std::size_t at = 0; at < markers_.size(); ++at) {
    Column& column = heading.problems[at];
    column.version = markers_[at].version();
    column.template_shape = shape_of(source::Tree::read(
        toolchain_, kit::read_kit_text(markers_[at].task().problem.file("template.cpp"))));
    for (const kit::Case& entry : markers_[at].cases()) {
      column.cases.push_back(
          {entry.name, std::string(name_of(entry.group)),
           shorten(kit::describe_input(entry.input, markers_[at].task().problem.signature), 160)});
    }
  }
}

Part ClassMarker::part_of(Marker& marker, const Choice& choice) {
  if (!choice.text) return marker.part_of(choice, {});
  try {
    const std::string key =
        fingerprint({machine_, marker.version(), marker.task().problem.rules.toml(), *choice.text});
    auto saved = folder_.saved_mark(key);
    if (saved) ++reused_;
    return marker.part_of(
        choice, saved ? std::move(*saved) : folder_.save_mark(key, marker.mark(*choice.text)));
  } catch (const Fault& fault) {
    return marker.part_of(choice, failed_mark(fault));
  }
}

std::vector<Part> ClassMarker::parts_of(const Student& student, const Sheet& sheet) {
  try {
    return choose_and_mark(student, sheet);
  } catch (const Fault& fault) {
    std::vector<Part> parts;
    parts.reserve(markers_.size());
    for (Marker& marker : markers_) parts.push_back(marker.part_of({}, failed_mark(fault)));
    return parts;
  }
}

std::vector<Part> ClassMarker::choose_and_mark(const Student& student, const Sheet& sheet) {
  std::vector<std::vector<Offer>> offers(markers_.size());
  const auto add_offers = [&](std::vector<SentFile> files, int days_late) {
    for (SentFile& file : files) file.location = folder_.path() / file.location;
    std::vector<Choice> choices = chooser_.choose(files);
    for (std::size_t at = 0; at < offers.size(); ++at)
      offers[at].push_back({std::move(choices[at]), days_late});
  };
  const Inherited* inherited = nullptr;
  for (const std::size_t place : student.hand_ins) {
    const HandIn& hand_in = sheet.hand_ins[place];
    add_offers(hand_in.files, hand_in.lateness());
    const auto old = sheet.inherited.find(key_of(hand_in));
    if (old != sheet.inherited.end() && (inherited == nullptr || inherited->part.file.empty()))
      inherited = &old->second;
  }
  if (student.hand_ins.empty()) add_offers({}, 0);
  std::vector<Part> parts;
  for (std::size_t at = 0; at < offers.size(); ++at) {
    const Offer offer = standing_offer(offers[at]);
    const Task& task = markers_[at].task();
    if (!offer.choice.text && inherited != nullptr && inherited->slug == task.problem.slug) {
      Part& part = parts.emplace_back(inherited->part);
      part.score = hundredths(part.score * task.points / inherited->points);
    } else {
      parts.push_back(part_of(markers_[at], offer.choice));
      parts.back().days_late = offer.days_late;
    }
  }
  return parts;
}

Heading heading_of(const Assignment& assignment) {
  Heading heading{.title = assignment.title,
                  .is_assignment = !assignment.file.empty(),
                  .late = assignment.late};
  for (const Task& task : assignment.tasks) {
    heading.problems.push_back({.slug = task.problem.slug,
                                .title = task.problem.title,
                                .points = task.points,
                                .scheme = scheme_of(task)});
  }
  return heading;
}

}  // namespace judge::classroom
