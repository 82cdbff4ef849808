#include "practice/solution_file.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge::practice {
namespace {

/// An editor's undo ends with its window, and it cannot hold bytes that are not UTF-8.
bool edit_may_lose_work(const std::string& before, const std::string& after) {
  const auto escaped = [](const std::string& text) { return printable(text).size() - text.size(); };
  return after.size() < before.size() / 2 || escaped(after) < escaped(before);
}

}  // namespace

void require_source_text(const std::string& text) {
  if (text.size() > kit::max_source_bytes) {
    throw InputError(fmt::format("The code is larger than the limit of {}. Shorten it.",
                                 format_bytes(kit::max_source_bytes)));
  }
  if (text.find('\0') != std::string::npos) {
    throw InputError("The code holds a NUL character, so it is not text. Remove that character.");
  }
}

std::string SolutionFile::template_text() const {
  return kit::read_kit_text(problem_.file("template.cpp"));
}

SolutionFile::Contents SolutionFile::read() const {
  if (access(path_.c_str(), F_OK) != 0) return {template_text(), ""};
  std::string text = read_text(path_, kit::max_source_bytes);
  std::string version = fingerprint({text});
  return {std::move(text), std::move(version)};
}

std::string SolutionFile::write(const std::string& text) const {
  replace_text(path_, text, kit::max_source_bytes);
  return fingerprint({decode_text(text).value_or(text)});
}

std::optional<std::string> SolutionFile::save(const std::string& text,
                                              const std::string& base) const {
  require_source_text(text);
  const FileLock held = workspace_.lock();
  const Contents old = read();
  if (old.version.empty()) return write(text);
  if (old.text == text) return old.version;
  if (old.version != base) return std::nullopt;
  if (edit_may_lose_work(old.text, text)) keep(old.text);
  return write(text);
}

std::string SolutionFile::overwrite(const std::string& text) const {
  require_source_text(text);
  const FileLock held = workspace_.lock();
  if (const Contents old = read(); old.text != text) keep(old.text);
  return write(text);
}

void SolutionFile::keep(const std::string& text) const {
  require_source_text(text);
  if (trim(text).empty() || text == template_text()) return;
  History history = workspace_.history();
  const std::vector<Attempt> newest = history.attempts(problem_.slug, 1);
  if (!newest.empty() && history.source(problem_.slug, newest.front().number) == text) return;
  history.record(problem_.slug, {.kind = "kept"}, text);
}

}  // namespace judge::practice
