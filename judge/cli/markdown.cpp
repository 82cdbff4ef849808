#include "cli/markdown.hpp"

#include <md4c.h>

#include <vector>

#include "base/text.hpp"

namespace judge::cli {
namespace {

/// Tables are left to show as they were typed, which reads well enough in a terminal.
class MarkdownRenderer {
 public:
  explicit MarkdownRenderer(const Terminal& terminal) : terminal_(terminal) {}

  std::string render(std::string_view markdown) {
    MD_PARSER parser{};
    parser.flags = MD_FLAG_NOHTML;
    parser.enter_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* self) {
      return of(self).enter(type), 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* self) {
      return of(self).leave(type), 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* /*detail*/, void* self) {
      return of(self).styles_.push_back(type == MD_SPAN_CODE ? Style::cyan : Style::bold), 0;
    };
    parser.leave_span = [](MD_SPANTYPE /*type*/, void* /*detail*/, void* self) {
      return of(self).styles_.pop_back(), 0;
    };
    parser.text = [](MD_TEXTTYPE /*type*/, const char* text, MD_SIZE size, void* self) {
      return of(self).add({text, size}), 0;
    };
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, this);
    return std::string(trim(out_)) + "\n";
  }

 private:
  static MarkdownRenderer& of(void* self) { return *static_cast<MarkdownRenderer*>(self); }

  void end_line() {
    if (!out_.empty() && !out_.ends_with('\n')) out_ += '\n';
  }

  void enter(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_H) styles_.push_back(Style::bold);
    if (type == MD_BLOCK_CODE) margin_ += 4;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
      next_numbers_.push_back(type == MD_BLOCK_OL ? 1 : 0);
    if (type == MD_BLOCK_LI) {
      end_line();
      int& number = next_numbers_.back();
      out_ += std::string(margin_, ' ') + (number == 0 ? " - " : std::to_string(number++) + ". ");
      margin_ += 3;
    }
  }

  void leave(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_H) styles_.pop_back();
    if (type == MD_BLOCK_CODE) margin_ -= 4;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) next_numbers_.pop_back();
    if (type == MD_BLOCK_LI) margin_ -= 3;
    end_line();
    if (next_numbers_.empty()) out_ += '\n';
  }

  void add(std::string_view text) {
    if (text != "\n" && out_.ends_with('\n')) out_.append(margin_, ' ');
    out_ +=
        styles_.empty() || text == "\n" ? printable(text) : terminal_.styled(styles_.back(), text);
  }

  const Terminal& terminal_;
  std::string out_;
  std::size_t margin_ = 0;
  std::vector<Style> styles_;
  std::vector<int> next_numbers_;  ///< Of each open list; 0 for bullets.
};

}  // namespace

std::string render_markdown(std::string_view markdown, const Terminal& terminal) {
  return MarkdownRenderer(terminal).render(markdown);
}

}  // namespace judge::cli
