#include "classroom/intake/choice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/intake/sent_text.hpp"
#include "classroom/names.hpp"
#include "source/outline.hpp"
#include "source/tree.hpp"

namespace judge::classroom {
namespace {

using Topic = Chooser::Topic;

constexpr std::size_t files_named_in_note = 4;

/// "try2" comes before "try10", and "a.cpp" before "a (1).cpp" and "a-1.cpp".
std::string version_order(const std::string& name) {
  const std::string stem = fs::path(name).replace_extension();
  std::string key;
  for (std::size_t at = 0; at < stem.size();) {
    const std::size_t end = std::min(stem.find_first_not_of("0123456789", at), stem.size());
    key += end == at ? stem.substr(at, 1) : fmt::format("{:0>20}", stem.substr(at, end - at));
    at = std::max(end, at + 1);
  }
  return key;
}

std::string without_blanks(std::string text) {
  std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return text;
}

/// A file that can be read, and what it seems to be for.
struct Candidate {
  const SentText* sent;
  Joined joined;
  std::set<std::string> mentions;  ///< The topics' methods whose names it has.
  std::set<std::string> methods;   ///< Those of them that it defines.
  bool has_main = false;
  const Topic* named_for = nullptr;
  bool named_exactly = false;
};

Candidate candidate_of(toolchain::Toolchain& toolchain, const SentText& sent,
                       const std::vector<SentText>& all, const std::vector<Topic>& topics) {
  Candidate candidate{&sent, {sent.text, {&sent}}};
  for (const Topic& topic : topics) {
    if (!topic.method.empty() && contains(sent.text, topic.method))
      candidate.mentions.insert(topic.method);
  }
  if (!candidate.mentions.empty()) {
    // Without its header, clang cannot read the definition of a method.
    candidate.joined = join_with_headers(sent, all);
    const auto defined =
        defined_functions(source::Tree::read(toolchain, candidate.joined.text).root());
    std::ranges::set_intersection(defined, candidate.mentions,
                                  std::inserter(candidate.methods, candidate.methods.end()));
    candidate.has_main = defined.contains("main");
  }
  const fs::path path = sent.file.name;
  for (const std::string& name : {path.stem().string(), path.parent_path().filename().string()}) {
    const std::string letters = folded(name);
    // The longest wins: subsets-ii.cpp is not named after subsets.
    for (const Topic& topic : topics) {
      const Topic* best = candidate.named_for;
      if (!contains(letters, topic.title)) continue;
      if (best == nullptr || topic.title.size() > best->title.size()) candidate.named_for = &topic;
    }
    if (candidate.named_for == nullptr) continue;
    const std::string& title = candidate.named_for->title;
    candidate.named_exactly =
        letters.starts_with(title) && title_in(letters.substr(title.size())).empty();
    break;
  }
  return candidate;
}

std::vector<Candidate> candidates_in(toolchain::Toolchain& toolchain, const SentTexts& sent,
                                     const std::vector<Topic>& topics) {
  std::vector<Candidate> candidates;
  candidates.reserve(sent.texts.size());
  for (const SentText& text : sent.texts)
    candidates.push_back(candidate_of(toolchain, text, sent.texts, topics));
  return candidates;
}

bool is_named_for(const Candidate& candidate, const Topic& topic) {
  return candidate.named_for != nullptr && candidate.named_for->title == topic.title;
}

/// `is_alone`: the assignment has no other problem, so a file that is for no other is for this.
bool is_for(const Candidate& candidate, const Topic& topic, bool is_alone) {
  const bool named = is_named_for(candidate, topic);
  if (candidate.methods.contains(topic.method)) {
    // Two problems can share a method's name, and then only the file's name tells them apart.
    return named || candidate.named_for == nullptr || candidate.named_for->method != topic.method ||
           !candidate.named_for->may_be_set;
  }
  // A slip in the syntax can hide a definition.
  const bool seems_meant =
      is_alone || (candidate.mentions.contains(topic.method) && !candidate.has_main);
  return kind_of(candidate.sent->file.name) == FileKind::source && candidate.methods.empty() &&
         (named || (seems_meant && candidate.named_for == nullptr));
}

/// The greatest wins.
auto rank_of(const Candidate& candidate, const Topic& topic) {
  const SentFile& file = candidate.sent->file;
  const bool named = is_named_for(candidate, topic);
  return std::tuple(without_blanks(candidate.joined.text) != topic.starter,
                    candidate.methods.contains(topic.method), named && candidate.named_exactly,
                    !is_draft(file.name), named, candidate.named_for == nullptr,
                    !candidate.has_main || candidate.joined.parts.size() == 1, file.upload_number,
                    kind_of(file.name) == FileKind::source, !is_header(file.name), file.modified,
                    version_order(file.name));
}

std::string note_of(std::vector<std::string> remarks) {
  if (remarks.size() > files_named_in_note) {
    const std::size_t more = remarks.size() - files_named_in_note;
    remarks.resize(files_named_in_note);
    remarks.push_back(fmt::format("and {} more", more));
  }
  return join(remarks, ", ");
}

Choice choice_among(const std::vector<Candidate>& candidates, const SentTexts& sent,
                    const Topic& topic, bool is_alone) {
  const Candidate* best = nullptr;
  for (const Candidate& candidate : candidates) {
    if (!is_for(candidate, topic, is_alone)) continue;
    if (best == nullptr || rank_of(*best, topic) < rank_of(candidate, topic)) best = &candidate;
  }
  Choice choice;
  Joined joined;
  if (best != nullptr) {
    joined = best->joined;
    std::vector<std::string> names;
    names.reserve(joined.parts.size());
    for (const SentText* part : joined.parts) names.push_back(shown_name(part->file));
    choice = {.file = join(names, " + "),
              .untouched = without_blanks(joined.text) == topic.starter,
              .answers = best->methods.contains(topic.method)};
    choice.text = std::move(joined.text);
  }
  std::vector<std::string> remarks;
  for (const Candidate& candidate : candidates) {
    const std::string name = shown_name(candidate.sent->file);
    if (std::ranges::count(joined.parts, candidate.sent) > 0) continue;
    if (is_for(candidate, topic, is_alone)) {
      remarks.push_back(name + " was passed over");
    } else if (!candidate.methods.empty() || candidate.named_for != nullptr) {
      if (best == nullptr) remarks.push_back(name + " is for another problem");
    } else if (kind_of(candidate.sent->file.name) != FileKind::source) {
      if (best == nullptr || is_alone) remarks.push_back(name + " is not a C++ file");
    } else if (best == nullptr) {
      remarks.push_back(name + " does not define " + topic.method);
    }
  }
  remarks.insert(remarks.end(), sent.rejections.begin(), sent.rejections.end());
  choice.note = remarks.empty() && best == nullptr ? "no file was sent" : note_of(remarks);
  return choice;
}

}  // namespace

Chooser::Chooser(toolchain::Toolchain& toolchain, const Assignment& assignment)
    : toolchain_(toolchain), assigned_(assignment.tasks.size()) {
  for (const Task& task : assignment.tasks) {
    const kit::Problem& problem = task.problem;
    topics_.push_back({folded(problem.slug), problem.signature.method,
                       without_blanks(kit::read_kit_text(problem.file("template.cpp")))});
  }
  const kit::Kit kit(assignment.tasks.front().problem.kit_root);
  for (const std::string& slug : kit.slugs()) {
    if (std::ranges::count(topics_, folded(slug), &Topic::title) > 0) continue;
    try {
      topics_.push_back(
          {folded(slug), kit.find(slug).signature.method, "", assignment.file.empty()});
    } catch (const Fault&) {
      // A problem that is still being written is no reason to stop grading.
      topics_.push_back({folded(slug)});
    }
  }
}

std::vector<Choice> Chooser::choose(const std::vector<SentFile>& files) const {
  const SentTexts sent = read_sent_texts(files);
  const std::vector<Candidate> candidates = candidates_in(toolchain_, sent, topics_);
  std::vector<Choice> choices;
  choices.reserve(assigned_);
  for (std::size_t task = 0; task < assigned_; ++task) {
    choices.push_back(choice_among(candidates, sent, topics_[task], assigned_ == 1));
  }
  return choices;
}

std::vector<Chooser::Attempt> Chooser::attempts(const std::vector<SentFile>& files) const {
  const SentTexts sent = read_sent_texts(files);
  std::vector<Attempt> found;
  std::set<std::pair<std::size_t, std::set<const SentText*>>> seen;
  for (const Candidate& candidate : candidates_in(toolchain_, sent, topics_)) {
    const auto& [text, parts] = candidate.joined;
    for (std::size_t task = 0; task < assigned_; ++task) {
      if (!is_for(candidate, topics_[task], assigned_ == 1) ||
          !seen.insert({task, {parts.begin(), parts.end()}}).second)
        continue;
      found.push_back({task, candidate.sent->file, text});
    }
  }
  return found;
}

std::string title_in(std::string_view stem) {
  const std::string title = folded(stem);
  return title.substr(0, title.find_last_not_of("0123456789") + 1);
}

bool is_draft(std::string_view name) {
  std::string words;
  for (const unsigned char letter : name) {
    words += std::isalpha(letter) != 0 ? static_cast<char>(std::tolower(letter)) : ' ';
  }
  return std::ranges::any_of(split(words, ' '), [](std::string_view word) {
    return word == "old" || word == "draft" || word == "backup" || word == "bak";
  });
}

}  // namespace judge::classroom
