#include "source/source_scan.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "source/tokens.hpp"

namespace judge::source {
namespace {

std::vector<std::string> copied_parameters(const std::vector<Token>& tokens, std::size_t opener) {
  static const std::set<std::string_view> containers{
      "vector", "string", "set", "unordered_set", "multiset", "map", "unordered_map", "deque"};
  std::vector<std::string> copied;
  bool container = false;
  bool indirect = false;
  int angles = 0;
  for (std::size_t at = opener + 1; at <= tokens[opener].partner; ++at) {
    const std::string_view text = tokens[at].text;
    angles += (text == "<" ? 1 : 0) - (text == ">" ? 1 : 0);
    container = container || containers.contains(text);
    indirect = indirect || (angles == 0 && (text == "&" || text == "*"));
    if (angles == 0 && (text == "," || text == "=" || at == tokens[opener].partner)) {
      if (container && !indirect) copied.emplace_back(tokens[at - 1].text);
      container = false;
      indirect = text == "=";
    } else if (text == "(" && tokens[at].partner != 0) {
      at = tokens[at].partner;
    }
  }
  return copied;
}

/// The index of the `{` that follows a parameter list, past `const` or a return type; else 0.
std::size_t body_after(const std::vector<Token>& tokens, std::size_t closer) {
  for (std::size_t at = closer + 1; at < std::min(tokens.size(), closer + 20); ++at) {
    const std::string_view text = tokens[at].text;
    if (text == "{") return at;
    if (text == ";" || text == ")" || text == "(") break;
  }
  return 0;
}

}  // namespace

std::vector<Function> scan_functions(std::string_view source) {
  static const std::set<std::string_view> keywords{"if", "for", "while", "switch", "catch"};
  const std::vector<Token> tokens = tokenize(source);
  std::map<std::string_view, std::vector<std::size_t>> calls;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at].text == "(") calls[tokens[at - 1].text].push_back(at);
  }
  std::vector<Function> functions;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    if (tokens[at].text != "(" || tokens[at].partner == 0) continue;
    const Token& before = tokens[at - 1];
    const bool lambda =
        before.text == "]" && before.partner >= 2 && tokens[before.partner - 1].text == "=";
    const Token& name = lambda ? tokens[before.partner - 2] : before;
    const std::size_t body = body_after(tokens, tokens[at].partner);
    if (body == 0 || !is_word(name.text[0]) || keywords.contains(name.text)) continue;
    const auto called_inside = [&](std::string_view callee) {
      const auto call = std::ranges::upper_bound(calls[callee], body);
      return call != calls[callee].end() && *call < tokens[body].partner;
    };
    functions.push_back({std::string(name.text), name.line,
                         called_inside(name.text) || (lambda && called_inside("self")),
                         copied_parameters(tokens, at)});
  }
  return functions;
}

}  // namespace judge::source
