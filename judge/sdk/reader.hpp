#pragma once

#include <cctype>
#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>

#include "sdk/value.hpp"

namespace judge::sdk {

struct SyntaxError : std::runtime_error {
  SyntaxError(const std::string& what, std::size_t offset)
      : std::runtime_error(what), offset(offset) {}
  std::size_t offset;
};

/// Reads values in linear time. Beyond JSON's integers, strings and lists it takes what people
/// paste from C++ and Python: single quotes, braces, a trailing comma, True, False and None.
class Reader {
 public:
  static constexpr int max_depth = 16;

  explicit Reader(std::string_view text) : text_(text) {}

  std::size_t offset() const { return at_; }
  void rewind(std::size_t offset) { at_ = offset; }

  /// The next character that is not white space, or '\0' at the end.
  char peek() { return at_end() ? '\0' : text_[at_]; }

  bool at_end() {
    while (at_ < text_.size() && std::isspace(static_cast<unsigned char>(text_[at_])) != 0) ++at_;
    return at_ == text_.size();
  }

  bool take(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  /// A run of letters, digits and underscores, possibly empty.
  std::string_view word() {
    at_end();
    const std::size_t start = at_;
    while (at_ < text_.size() &&
           (std::isalnum(static_cast<unsigned char>(text_[at_])) != 0 || text_[at_] == '_')) {
      ++at_;
    }
    return text_.substr(start, at_ - start);
  }

  Value value(int depth = 0) {
    if (at_end()) fail("the text ends where a value should be");
    if (take('[')) return list(']', depth + 1);
    if (take('{')) return list('}', depth + 1);
    const char first = peek();
    if (first == '"' || first == '\'') return string();
    if (first == '-' || first == '+' || (first >= '0' && first <= '9')) return integer();
    const std::size_t start = at_;
    const std::string_view name = word();
    if (name == "true" || name == "True") return Value::boolean(true);
    if (name == "false" || name == "False") return Value::boolean(false);
    if (name == "null" || name == "None") return {};
    at_ = start;
    fail(name.empty() ? "a value should be here" : "text needs double quotes around it");
  }

  [[noreturn]] void fail(const std::string& what) const { throw SyntaxError(what, at_); }

 private:
  Value list(char closer, int depth) {
    if (depth > max_depth) fail("lists nest more than " + std::to_string(max_depth) + " deep");
    Value result = Value::list({});
    result.items.reserve(4);
    while (!take(closer)) {
      if (at_end()) fail(std::string("a closing ") + closer + " is missing");
      result.items.push_back(value(depth));
      if (!take(',') && peek() != closer && !at_end()) {
        fail(std::string("a comma or a closing ") + closer + " should be here");
      }
    }
    return result;
  }

  Value integer() {
    const char* end = text_.data() + text_.size();
    const bool plus = text_[at_] == '+' && text_.substr(at_ + 1, 1) != "-";
    long long number = 0;
    const auto [rest, error] = std::from_chars(text_.data() + at_ + (plus ? 1 : 0), end, number);
    if (error == std::errc::result_out_of_range) fail("this number does not fit in 64 bits");
    if (error != std::errc() ||
        (rest != end && (*rest == '.' || std::isalpha(static_cast<unsigned char>(*rest)) != 0))) {
      fail("a whole number should be here");
    }
    at_ = rest - text_.data();
    return Value::integer(number);
  }

  Value string() {
    const std::size_t start = at_;
    const char quote = text_[at_++];
    std::string text;
    while (at_ < text_.size() && text_[at_] != '\n') {
      const char letter = text_[at_++];
      if (letter == quote) return Value::string(std::move(text));
      text += letter == '\\' && at_ < text_.size() ? escape() : letter;
    }
    at_ = start;
    fail("this quote is never closed");
  }

  char escape() {
    const char code = text_[at_++];
    if (code == 'n') return '\n';
    if (code == 't') return '\t';
    if (code == 'r') return '\r';
    if (code == '"' || code == '\'' || code == '\\' || code == '/') return code;
    const std::string_view digits = text_.substr(at_, 4);
    const char* end = digits.data() + digits.size();
    unsigned char byte = 0;
    const auto [rest, error] = std::from_chars(digits.data(), end, byte, 16);
    if (code != 'u' || digits.size() != 4 || error != std::errc() || rest != end) {
      fail(R"(an escape is one of \" \' \\ \n \r \t and \u0000 to \u00ff)");
    }
    at_ += 4;
    return static_cast<char>(byte);
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

/// The one value that `text` holds.
inline Value parse(std::string_view text) {
  Reader reader(text);
  Value value = reader.value();
  if (!reader.at_end()) reader.fail("nothing should follow the value");
  return value;
}

}  // namespace judge::sdk
