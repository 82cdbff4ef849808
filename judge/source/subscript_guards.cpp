#include "source/subscript_guards.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "source/tokens.hpp"

namespace judge::source {
namespace {

constexpr int most_dimensions = 4;

class Guards {
 public:
  explicit Guards(std::string_view source) : source_(source), tokens_(tokenize(source)) {
    // A raw string may span lines, and what is inside must not change.
    if (contains(source, "R\"")) return;
    std::set<std::string_view> arrays;
    std::set<std::string_view> macros{"assert"};
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (may_declare(at) && has_constant_bound(at)) arrays.insert(text(at));
      if (text(at) == "#" && text(at + 1) == "define") macros.insert(text(at + 2));
    }
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (macros.contains(text(at)) && opens(at + 1, "(")) {
        at = tokens_[at + 1].partner;  // A macro may print its arguments as written.
      } else if (arrays.contains(text(at)) && !may_declare(at) && is_plain_use(at)) {
        guard(at);
      }
    }
  }

  /// What to insert, by offset.
  const std::map<std::size_t, std::string>& insertions() const { return insertions_; }
  bool touches(int line) const { return lines_.contains(line); }

 private:
  /// Empty before the first token and after the last.
  std::string_view text(std::size_t at) const {
    return at < tokens_.size() ? tokens_[at].text : "";
  }

  bool opens(std::size_t at, std::string_view bracket) const {
    return text(at) == bracket && tokens_[at].partner > at + 1 &&
           text(tokens_[at].partner) == (bracket == "(" ? ")" : "]");
  }

  bool follows_a_type(std::size_t at) const {
    static const std::set<std::string_view> keywords{"return", "else", "do", "sizeof",
                                                     "and",    "or",   "not"};
    const std::string_view before = text(at - 1);
    if (before == ">") return text(at - 2) != "-";
    return before == "*" || (!before.empty() && is_word(before[0]) && !keywords.contains(before));
  }

  /// A name with bounds, after a type or after another declarator.
  bool may_declare(std::size_t at) const {
    if (!is_word(text(at)[0]) || !opens(at + 1, "[")) return false;
    std::size_t after = at + 1;
    for (int bounds = 0; bounds < most_dimensions && opens(after, "["); ++bounds) {
      after = tokens_[after].partner + 1;
    }
    if (text(after).empty() || !contains(";,={", text(after))) return false;
    return follows_a_type(at) || text(at - 1) == ",";
  }

  /// Tells `int seen[9];` from `x * values[i];`, which saves guarding vectors for nothing.
  bool has_constant_bound(std::size_t at) const {
    const std::string_view bound = text(at + 2);
    return bound.size() > 1 || std::islower(static_cast<unsigned char>(bound[0])) == 0;
  }

  /// Not another object's member, and not `&name[size]`.
  bool is_plain_use(std::size_t at) const {
    std::size_t before = at - 1;
    if (text(before) == ">" && text(before - 1) == "-") {
      if (text(before - 2) != "this") return false;
      before -= 3;
    }
    while (text(before) == "(") --before;
    return text(before) != "&" && text(before) != "." && text(before) != ":" && !follows_a_type(at);
  }

  void guard(std::size_t name) {
    std::string subscripted(text(name));
    std::size_t at = name + 1;
    for (int depth = 0; depth < most_dimensions && opens(at, "["); ++depth) {
      const Token& closer = tokens_[tokens_[at].partner];
      insertions_[offset_of(tokens_[at]) + 1] = "judge_index_<decltype(" + subscripted + ")>(";
      insertions_[offset_of(closer)] = ")";
      lines_.insert({tokens_[at].line, closer.line});
      subscripted += "[0]";
      at = tokens_[at].partner + 1;
    }
  }

  std::size_t offset_of(const Token& token) const { return token.text.data() - source_.data(); }

  std::string_view source_;
  std::vector<Token> tokens_;
  std::map<std::size_t, std::string> insertions_;
  std::set<int> lines_;
};

}  // namespace

std::string guard_subscripts(std::string_view source) {
  const Guards guards(source);
  std::string guarded;
  std::size_t copied = 0;
  for (const auto& [offset, insertion] : guards.insertions()) {
    guarded.append(source.substr(copied, offset - copied)).append(insertion);
    copied = offset;
  }
  return guarded.append(source.substr(copied));
}

bool has_guard(std::string_view source, int line) {
  return Guards(source).touches(line);
}

}  // namespace judge::source
