#include "authoring/mutation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "source/tokens.hpp"

namespace judge::authoring {
namespace {

using Words = std::initializer_list<std::string_view>;

/// The tokens from `first` up to, but without, `last`.
struct Span {
  std::size_t first;
  std::size_t last;
};

class Mutator {
 public:
  explicit Mutator(std::string_view source)
      : source_(source), tokens_(source::tokenize(source, source::Spelling::whole)) {}

  std::vector<Mutation> run() {
    bool has_parameters = false;
    bool is_constant = false;
    for (std::size_t at = 0; at < tokens_.size();) {
      has_parameters = has_parameters || is(at, {"("});
      is_constant = is_constant || is(at, {"constexpr", "consteval", "="});
      const bool is_body = is(at, {"{"}) && has_parameters;
      if (is_body && !is_constant) block(at);
      if (is(at, {";", "{", "}"})) has_parameters = is_constant = false;
      at = is(at, {"#"}) ? next_line(at) : is_body || is(at, {"("}) ? after(at) : at + 1;
    }
    std::ranges::stable_sort(found_, [](const Mutation& left, const Mutation& right) {
      return left.begin != right.begin ? left.begin < right.begin : left.end > right.end;
    });
    return std::move(found_);
  }

 private:
  using Kind = Mutation::Kind;

  std::string_view word(std::size_t at) const {
    return at < tokens_.size() ? tokens_[at].text : "";
  }
  bool is(std::size_t at, Words words) const { return std::ranges::count(words, word(at)) > 0; }
  bool is_name(std::size_t at) const { return !word(at).empty() && source::is_word(word(at)[0]); }
  bool is_number(std::size_t at) const { return leading_integer(word(at)).has_value(); }
  std::size_t start_of(std::size_t at) const { return tokens_[at].text.data() - source_.data(); }
  std::size_t end_of(std::size_t at) const { return start_of(at) + word(at).size(); }
  bool touches_next(std::size_t at) const {
    return at < tokens_.size() - 1 && end_of(at) == start_of(at + 1);
  }

  std::string text(Span span) const {
    return std::string(
        source_.substr(start_of(span.first), end_of(span.last - 1) - start_of(span.first)));
  }

  std::size_t next_line(std::size_t at) const {
    const int line = tokens_[at].line;
    while (at < tokens_.size() && tokens_[at].line == line) ++at;
    return at;
  }

  /// Past a token, or past all that it opens: brackets, the arguments of a template, or ">>".
  std::size_t after(std::size_t at) const {
    if (at >= tokens_.size()) return at + 1;
    if (is(at, {">"}) && is(at + 1, {">"}) && touches_next(at)) return at + 2;
    if (!is(at, {"<"}) || !is_name(at - 1) || !touches_next(at - 1)) {
      return std::max(at, tokens_[at].partner) + 1;
    }
    for (std::size_t next = at + 1, depth = 1;
         is_name(next) || is(next, {"<", ">", "::", ",", "*", "&", "("});
         next = std::max(next, tokens_[next].partner) + 1) {
      if (is(next, {"<"})) ++depth;
      if (is(next, {">"}) && --depth == 0) return next + 1;
    }
    return at + 1;
  }

  /// The first of `words` outside all brackets, or else the end of the span.
  std::size_t find(Span span, Words words) const {
    std::size_t at = span.first;
    while (at < span.last && !(is(at, words) && after(at) == at + 1)) at = after(at);
    return std::min(at, span.last);
  }

  std::vector<Span> cut(Span span, Words separators) const {
    std::vector<Span> parts;
    for (std::size_t at = span.first; at <= span.last; at = parts.back().last + 1) {
      parts.push_back({at, find({at, span.last}, separators)});
    }
    return parts;
  }

  Span inside(std::size_t opener) const {
    return {opener + 1, std::max(opener + 1, after(opener) - 1)};
  }

  void add(Kind kind, Span span, std::string replacement) {
    if (span.first >= span.last || text(span) == replacement) return;
    found_.push_back({kind, start_of(span.first), end_of(span.last - 1), std::move(replacement),
                      tokens_[span.first].line});
  }

  void block(std::size_t opener) {
    const Span body = inside(opener);
    for (std::size_t at = body.first; at < body.last;) at = statement({at, body.last});
  }

  /// Reads the statement that starts `rest`, and returns where the next one does.
  std::size_t statement(Span rest, bool guarded = false) {
    const std::size_t at = rest.first;
    if (at >= rest.last) return rest.last;
    if (is(at, {"#"})) return next_line(at);
    if (is(at, {"else", "do", "try"})) return at + 1;
    if (is(at, {"case", "default"})) return find(rest, {":"}) + 1;
    if (is(at, {"{"})) {
      block(at);
      return after(at);
    }
    if (is(at, {"if", "for", "while", "switch", "catch"})) {
      const std::size_t opener = is(at + 1, {"("}) ? at + 1 : at + 2;
      if (opener == at + 1 && after(opener) <= rest.last) heading(word(at), inside(opener));
      return statement({after(opener), rest.last}, is(at, {"if"}));
    }
    const Span whole{at, find(rest, {";"})};
    if (find(whole, {"constexpr", "static", "using", "typedef", "struct", "enum", "reserve"}) <
        whole.last) {
      return whole.last + 1;
    }
    if (is_action(at)) {
      // Dropping the only statement of an `if` is the same as making its condition false.
      if (!guarded && whole.last < rest.last) add(Kind::statement, {at, whole.last + 1}, "{}");
      expression(whole);
    } else {
      declaration(whole);
    }
    return whole.last + 1;
  }

  bool is_action(std::size_t at) const {
    if (is(at, {"break", "continue", "++", "--", "*", "("})) return true;
    if (is(at, {"return"})) return is(at + 1, {";"});
    while (is(at + 1, {"::"})) at += 2;
    return !is(at, {"auto"}) && is_name(at) &&
           (is(at + 1, {"(", "[", ".", "->", "++", "--"}) || word(at + 1).ends_with('='));
  }

  /// Leaves alone the type and the sizes of arrays, which must stay constant.
  void declaration(Span span) {
    std::size_t at = span.first;
    while (at < span.last && !is(at, {"=", "(", "{", ":", "return"})) at = after(at);
    if (at < span.last) expression({at, span.last});
  }

  void heading(std::string_view keyword, Span span) {
    const std::vector<Span> parts = cut(span, {";"});
    if (keyword == "for") {
      const Span start{find(parts[0], {"="}) + 1, find(parts[0], {","})};
      if (parts.size() == 3 && start.first < start.last && !is_number(start.last - 1)) {
        add(Kind::value, start, text(start) + " + 1");
      }
      declaration(parts[0]);
      if (parts.size() == 3) expression({parts[1].first, span.last});
      return;
    }
    if (keyword == "if" && find(parts.back(), {"="}) == span.last) {
      add(Kind::condition, parts.back(), "false");
      add(Kind::condition, parts.back(), "true");
    }
    expression(parts.back());
  }

  void expression(Span span) {
    for (const Span part : cut(span, {",", ";", "?", ":", "return", "=", "+=", "-=", "*=", "/=",
                                      "%=", "^=", "|=", "&=", "<<=", ">>="})) {
      const std::vector<Span> alternatives = cut(part, {"||"});
      for (const Span alternative : alternatives) {
        if (alternatives.size() > 1) add(Kind::condition, alternative, "false");
        const std::vector<Span> demands = cut(alternative, {"&&"});
        for (const Span demand : demands) {
          if (demands.size() > 1) add(Kind::condition, demand, "true");
          comparison(demand);
          operands(demand);
        }
      }
    }
  }

  void comparison(Span span) {
    const std::size_t sign = find(span, {"<", "<=", ">", ">=", "==", "!="});
    if (sign == span.first || sign + 1 >= span.last ||
        find(span, {"nullptr", "npos", "end"}) < span.last) {
      return;
    }
    const std::string left = text({span.first, sign});
    const std::string right = text({sign + 1, span.last});
    const auto offer = [&](const std::string& one, std::string_view by, const std::string& other) {
      add(Kind::condition, span, fmt::format("{} {} {}", one, by, other));
    };
    static const std::multimap<std::string_view, std::string_view> neighbours{
        {"<", "<="},  {"<=", "<"},  {">", ">="}, {">=", ">"},
        {"==", "<="}, {"==", ">="}, {"!=", "<"}, {"!=", ">"}};
    for (const auto& [from, to] : neighbours) {
      if (from == word(sign)) offer(left, to, right);
    }
    // The bound moved the other way. A constant is moved both ways already.
    if (is_number(span.last - 1) || is_number(span.first) || contains(left + right, "<<")) return;
    if (is(sign, {"<", ">="})) offer(left + " + 1", word(sign), right);
    if (is(sign, {">", "<="})) offer(left, word(sign), right + " + 1");
  }

  void operands(Span span) {
    for (std::size_t at = span.first; at < span.last; at = after(at)) {
      if (is(at, {"["}) &&
          (at == span.first || !(is_name(at - 1) || is(at - 1, {")", "]", "}"})))) {
        while (at < span.last && !is(at, {"{"})) at = after(at);  // To the body of a lambda.
        if (at < span.last) block(at);
      } else if (is(at, {"(", "[", "{"})) {
        expression(inside(at));
      } else if (is(at, {"min", "max"}) && is(at + 1, {"("}) && !is(at - 1, {".", "::", "->"}) &&
                 after(at + 1) <= span.last) {
        const std::size_t end = after(at + 1);
        add(Kind::value, {at, end}, (is(at, {"min"}) ? "max" : "min") + text({at + 1, end}));
      } else {
        constant(at);
      }
    }
  }

  void constant(std::size_t at) {
    const Span span{at, at + 1};
    const std::string spelling = word(at)[0] == '\'' ? text(span) : replace_all(word(at), "'", "");
    if (is(at, {"true", "false"})) add(Kind::value, span, is(at, {"true"}) ? "false" : "true");
    if (spelling.size() == 3 && spelling[0] == '\'' &&
        std::isalnum(static_cast<unsigned char>(spelling[1])) != 0) {
      for (const int step : {-1, 1})
        add(Kind::value, span, fmt::format("'{:c}'", spelling[1] + step));
    }
    const auto number = leading_integer(spelling);
    const std::string digits = std::to_string(number.value_or(0));
    if (!number || digits.size() > 18 || !spelling.starts_with(digits) ||
        spelling.find_first_not_of("uUlL", digits.size()) != std::string::npos) {
      return;
    }
    for (const long long other : {*number - 1, *number + 1}) {
      if (other >= 0)
        add(Kind::value, span, std::to_string(other) + spelling.substr(digits.size()));
    }
  }

  std::string_view source_;
  std::vector<source::Token> tokens_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> find_mutations(std::string_view source) {
  return Mutator(source).run();
}

}  // namespace judge::authoring
