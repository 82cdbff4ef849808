#include "source/tree.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"

namespace judge::source {
namespace {

/// The reader has run on an untrusted file, so nothing that it wrote is taken on trust.
class Decoder {
 public:
  Decoder(const Json& written, std::size_t file_bytes)
      : nodes_(written.at("nodes")), file_bytes_(file_bytes) {
    for (const Json& row : written.at("types"))
      types_.push_back({row.at(0), row.at(1), row.at(2), row.at(3), row.at(4), row.at(5)});
  }

  Span span(const Json& row, std::size_t first) const {
    const auto end = std::min(row.at(first + 1).get<std::size_t>(), file_bytes_);
    return {std::min(row.at(first).get<std::size_t>(), end), end};
  }

  void read_node(Syntax& node, int depth) {
    if (depth > max_tree_depth) throw std::out_of_range("the tree is too deep");
    const Json& row = nodes_.at(next_++);
    const unsigned traits = row.at(9);
    node = {.kind = row.at(0),
            .name = row.at(1),
            .type = types_.at(row.at(2)),
            .id = row.at(3),
            .target = row.at(4),
            .begin = span(row, 5).begin,
            .end = span(row, 5).end,
            .spelling = span(row, 7),
            .from_macro = (traits & from_macro) != 0,
            .ends_in_macro = (traits & ends_in_macro) != 0,
            .is_spelled_in_macro = (traits & spelled_in_macro) != 0,
            .is_implicit = (traits & implicit) != 0,
            .is_constant = (traits & constant) != 0,
            .is_static = (traits & stored_statically) != 0,
            .is_changeable = (traits & changeable) != 0,
            .is_unset = (traits & unset) != 0,
            .is_bit_field = (traits & bit_field) != 0,
            .is_instance = (traits & instance) != 0,
            .has_else = (traits & with_else) != 0};
    for (std::size_t left = row.at(10); left > 0; --left)
      read_node(node.children.emplace_back(), depth + 1);
  }

 private:
  const Json& nodes_;
  std::size_t file_bytes_;
  std::vector<Type> types_;
  std::size_t next_ = 0;
};

bool comes_first(Span left, Span right) {
  return left.begin != right.begin ? left.begin < right.begin : left.end > right.end;
}

bool is_numbered(const Syntax& parent, const Syntax& node) {
  return !node.span().empty() && (node.is_call() || is_substatement(parent, node));
}

void assign_numbers(Syntax& parent, const std::vector<Span>& statements) {
  for (Syntax& node : parent.children) {
    node.statement = parent.statement;
    if (is_numbered(parent, node)) {
      node.statement = static_cast<int>(
          std::ranges::lower_bound(statements, node.span(), comes_first) - statements.begin());
    }
    assign_numbers(node, statements);
  }
}

}  // namespace

Tree Tree::read(toolchain::Toolchain& toolchain, std::string text, const sandbox::StopCheck& stop) {
  const std::string written = toolchain.read({{solution_file, text}}, stop).tree;
  return {std::move(text), written};
}

Tree::Tree(std::string text, std::string_view written) : text_(std::move(text)), line_starts_{0} {
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n') line_starts_.push_back(at + 1);
  }
  try {
    const Json all = Json::parse(written);
    Decoder decoder(all, text_.size());
    decoder.read_node(root_, 0);
    for (const Json& row : all.at("tokens")) tokens_.push_back({row.at(0), decoder.span(row, 1)});
    if (!all.at("unreadable").is_null()) unreadable_ = all.at("unreadable").get<std::size_t>();
  } catch (const std::exception&) {
    root_ = {};
    tokens_.clear();
    unreadable_ = 0;
  }
  number_statements();
}

void Tree::number_statements() {
  walk(root_, [&](const Ancestry& path) {
    if (path.size() > 1 && is_numbered(*path.end()[-2], *path.back()))
      statements_.push_back(path.back()->span());
    return true;
  });
  std::ranges::sort(statements_, comes_first);
  statements_.erase(std::unique(statements_.begin(), statements_.end()), statements_.end());
  assign_numbers(root_, statements_);
}

int Tree::line_of(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::string_view Tree::text_of(Span span) const {
  return span.empty() ? "" : std::string_view(text_).substr(span.begin, span.end - span.begin);
}

std::string Tree::on_one_line(Span span) const {
  std::string code;
  std::size_t previous_end = span.begin;
  for (auto token = std::ranges::lower_bound(tokens_, span.begin, {},
                                             [](const Token& each) { return each.span.begin; });
       token != tokens_.end() && token->span.end <= span.end; ++token) {
    if (token->kind == TokenKind::comment) continue;
    if (token->span.begin > previous_end) code += ' ';
    code += text_of(token->span);
    previous_end = token->span.end;
  }
  return replace_all(code, "\\\n", "");
}

}  // namespace judge::source
