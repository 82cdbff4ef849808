#include <algorithm>

#include "base/text.hpp"
#include "source/mutations.hpp"
#include "tutor/repairs/code.hpp"

namespace judge::tutor {
namespace {

using source::Mutation;

/// The whole lines that `span` lies in, without the last line break.
Span lines_around(std::string_view text, Span span) {
  return {span.begin == 0 ? 0 : text.rfind('\n', span.begin - 1) + 1,
          std::min(text.find_first_of("\r\n", span.end), text.size())};
}

std::vector<Mutation> mutations_of(const Tree& tree, const Change& change) {
  using enum Change::Form;
  const auto put = [](Span span, std::string code) {
    return Mutation{Mutation::Kind::value, span, std::move(code)};
  };
  const Span span = change.span;
  if (change.form == value || change.form == text) return {put(span, change.code)};
  const Span start{span.begin, span.begin};
  const Span end{span.end, span.end};
  if (stands_alone(change.place)) {
    if (change.form == before) return {put(start, "{ " + change.code + " "), put(end, " }")};
    if (change.form == after) return {put(start, "{ "), put(end, " " + change.code + " }")};
    const bool is_simple =
        std::ranges::count(change.code, ';') == 1 && !change.code.starts_with("if");
    return {put(span, is_simple ? change.code : "{ " + change.code + " }")};
  }
  const Span lines = lines_around(tree.text(), span);
  const std::string margin(tree.text_of({lines.begin, span.begin}));
  const std::string_view rest = trim(tree.text_of({span.end, lines.end}));
  const bool has_own_lines = trim(margin).empty() && (rest.empty() || rest.starts_with("//"));
  const std::string line_break = contains(tree.text(), "\r\n") ? "\r\n" : "\n";
  const std::string gap = has_own_lines ? line_break + margin : " ";
  if (change.form == before) return {put(start, change.code + gap)};
  if (change.form == after)
    return {put(has_own_lines ? Span{lines.end, lines.end} : end, gap + change.code)};
  if (!change.code.empty() || !has_own_lines || lines.begin < line_break.size())
    return {put(span, change.code)};
  return {put({lines.begin - line_break.size(), lines.end}, "")};
}

}  // namespace

bool are_apart(const Repair& one, const Repair& other) {
  const auto adds = [](const Change& change) {
    return change.form == Change::Form::before || change.form == Change::Form::after;
  };
  const auto swallows = [&](const Change& outer, const Change& inner) {
    return !adds(outer) && outer.span.begin <= inner.span.begin && inner.span.end <= outer.span.end;
  };
  for (const Change& first : one.changes) {
    for (const Change& second : other.changes) {
      if (swallows(first, second) || swallows(second, first)) return false;
    }
  }
  return &one != &other;
}

std::string mended_text(const Tree& tree, const std::vector<const Repair*>& repairs) {
  std::vector<Mutation> mutations;
  for (const Repair* repair : repairs) {
    for (const Change& change : repair->changes)
      std::ranges::move(mutations_of(tree, change), std::back_inserter(mutations));
  }
  // From the end backwards, so that the spans of the others stay true.
  std::ranges::stable_sort(mutations, std::greater(), &Mutation::span);
  std::string text = tree.text();
  for (const Mutation& mutation : mutations) text = mutation.applied_to(std::move(text));
  return text;
}

}  // namespace judge::tutor
