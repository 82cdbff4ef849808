#include "explain/cause_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "explain/json_view.hpp"
#include "explain/text_view.hpp"
#include "explain/wrapping.hpp"

namespace judge::explain {
namespace {

/// The lines that differ. After each difference it skips as few lines as make the two agree again.
std::string difference_text(std::string_view before, std::string_view after) {
  std::vector<std::string_view> old_lines = split(before, '\n');
  std::vector<std::string_view> new_lines = split(after, '\n');
  std::string text;
  const auto show = [&](std::string number, char sign, std::string_view code) {
    text += fmt::format("  {:>4} {} {}\n", number, sign, code.substr(0, code.find('\r')));
  };
  std::size_t old_at = 0;
  std::size_t new_at = 0;
  const auto agree = [&](std::size_t old_index, std::size_t new_index) {
    const bool has_old = old_index < old_lines.size();
    const bool has_new = new_index < new_lines.size();
    return has_old && has_new ? old_lines[old_index] == new_lines[new_index] : has_old == has_new;
  };
  while (old_at < old_lines.size() || new_at < new_lines.size()) {
    std::size_t removed = 0;
    std::size_t added = 0;
    while (!agree(old_at + removed, new_at + added)) {
      const std::size_t skipped = removed + added;
      removed = added == 0 ? 0 : removed + 1;
      added = added == 0 ? skipped + 1 : added - 1;
    }
    for (; removed > 0 && old_at < old_lines.size(); --removed, ++old_at)
      show(std::to_string(old_at + 1), '-', old_lines[old_at]);
    for (; added > 0 && new_at < new_lines.size(); --added, ++new_at)
      show(std::to_string(new_at + 1), '+', new_lines[new_at]);
    ++old_at;
    ++new_at;
  }
  return text;
}

}  // namespace

std::string cause_text(const Account& account, const source::Source& source,
                       const kit::Problem& problem, Depth depth, const std::string& why) {
  if (!account.cause) return "";
  const Cause& cause = *account.cause;
  std::string text = "\n" + text_of(cause.explanation, problem);
  if (depth != Depth::brief) text += text_of(cause.evidence, problem);
  if (cause.fix && depth == Depth::with_fix)
    text += "\nThe fix, which is not written to your file:\n" +
            difference_text(source.text, *cause.fix) + "\n";
  if (!cause.chapter.empty()) text += "Read about it: judge show guide/" + cause.chapter + "\n";
  if (cause.fix && depth != Depth::with_fix)
    text += "If you are stuck, see the edit: " + why + " --fix\n";
  return printable(text);
}

std::string remarks_text(const Account& account) {
  std::string text;
  for (const Remark& remark : account.remarks)
    text += wrapped(fmt::format("Line {}: {}", remark.line, remark.text));
  return text.empty() ? "" : "\nAn interviewer might remark:\n" + printable(text);
}

Json cause_json(const Account& account, const kit::Problem& problem) {
  if (!account.cause || account.cause->lines.empty()) return {};
  const Cause& cause = *account.cause;
  std::vector<std::string> sentences;
  for (const Part& part : cause.explanation.parts) {
    if (const auto* sentence = std::get_if<Sentence>(&part))
      sentences.push_back(printable(sentence->text));
  }
  return {{"lines", cause.lines},
          {"text", join(sentences, " ")},
          {"explanation", explanation_json(cause.explanation, problem)},
          {"chapter", cause.chapter.empty() ? Json() : Json(cause.chapter)},
          {"has_fix", cause.fix.has_value()}};
}

Json remarks_json(const Account& account) {
  Json remarks = Json::array();
  for (const Remark& remark : account.remarks)
    remarks.push_back({{"line", remark.line}, {"text", printable(remark.text)}});
  return remarks;
}

}  // namespace judge::explain
